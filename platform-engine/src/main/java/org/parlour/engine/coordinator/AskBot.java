package org.parlour.engine.coordinator;

import org.parlour.api.Seat;

/**
 * The host sets a bot thinking now, once for each decision, and sends its move as a {@link Command.BotAnswer}.
 *
 * @param steps how many have been played. Other seats may answer while the bot thinks
 */
public record AskBot(Seat seat, String bot, String decision, int steps, long at) implements Effect {}
