package org.parlour.engine.coordinator;

import org.parlour.api.Seat;

/**
 * The host sets a bot thinking now, once for each decision, and sends its move as a {@link Command.BotAnswer}.
 *
 * <p>A bot that is not waited for is asked only if it has moves, so nobody may be shown that it is thinking.
 *
 * @param revision rises whenever the steps change. Other seats may answer while the bot thinks
 */
public record AskBot(Seat seat, String bot, String decision, int revision, long at) implements Effect {}
