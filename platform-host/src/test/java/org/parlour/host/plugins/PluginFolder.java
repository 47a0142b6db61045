package org.parlour.host.plugins;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.io.TempDir;
import org.parlour.api.Bot;
import org.parlour.api.Game;
import org.parlour.api.Seat;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;

/** What the tests of loading share: a plugins folder, and games to put in it. */
abstract class PluginFolder {
    @TempDir
    Path plugins;

    @TempDir
    Path scratch;

    Jar plain(String id, String expression, Path... libraries) throws IOException {
        return Jar.compile(scratch, List.of(libraries), Jar.game(id, expression))
                .providing(Game.class, "games.Once")
                .with("META-INF/parlour/" + id + "/text_en.properties", "said={0}");
    }

    Jar library(String answer) throws IOException {
        return Jar.compile(
                scratch,
                List.of(),
                "package tools.jackson.core; public class Version { public static String get() { return \"" + answer
                        + "\"; } }");
    }

    Jar botFor(Path game) throws IOException {
        String bot = """
                package bots;
                import org.parlour.api.*;
                public final class Stopper implements Bot, Player {
                    public String id() { return "stopper"; }
                    public Player create(String settings) { return this; }
                    public <M extends Move> M choose(Decision<M> decision) {
                        return decision.moves().get(((games.Once.Sight) decision.view()).over() ? 0 : 1);
                    }
                }
                """;
        return Jar.compile(scratch, List.of(game), bot).providing(Bot.class, "bots.Stopper");
    }

    Catalog load() {
        return Plugins.load(List.of(plugins));
    }

    static List<String> ids(Catalog catalog) {
        return catalog.games().stream().map(game -> game.info().id()).toList();
    }

    static List<String> warnings(Catalog catalog) {
        return catalog.warnings().stream().map(each -> each.in(Locale.ENGLISH)).toList();
    }

    static Match start(Game game) {
        return Match.of(game).players("Ann").start();
    }

    static String finish(Match match) {
        match.play(Seat.FIRST, "go");
        return match.words().say(match.events(match.seats()).get(0).text());
    }

    static String said(Catalog catalog, String id) {
        return finish(start(catalog.game(id)));
    }

    static String botsMove(Catalog catalog, String id) {
        Match match = start(catalog.game(id));
        return catalog.bots()
                .player(match.game(), "stopper")
                .choose(match.decision(Seat.FIRST, Chance.seeded(1)))
                .text();
    }
}
