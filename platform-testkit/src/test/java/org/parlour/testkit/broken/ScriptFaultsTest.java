package org.parlour.testkit.broken;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.parlour.api.Game;
import org.parlour.testkit.Checks;
import org.parlour.testkit.Fault;
import org.parlour.testkit.Impatient;
import org.parlour.testkit.Report;

/** Each mistake in a script is named with its file, its line and its cure. The line is the one that ends in "here". */
class ScriptFaultsTest {
    private static final String ASK = "ask(me, \"go\").yes();\n";
    private static final String HANDS = """
            final Zone<Integer> deck = pile("deck");
            final PerSeat<Zone<Integer>> hand = perSeat(seat -> hand("hand"));
            protected void setUp() {
                for (int card = 0; card < 60; card++) deck.add(1, card);
                seats().forEach(seat -> deck.deal(4, hand.of(seat)));
            }
            """;

    @TempDir
    Path folder;

    static List<Arguments> mistakesThatThrow() {
        return List.of(
                arguments(
                        "",
                        "try { ask(me, \"go\").yes(); } catch (Throwable e) { return; } // here",
                        "Catch no Throwable"),
                arguments("", "try {\n" + ASK + "} finally { turns.add(0); } // here", "Put no finally"),
                arguments("", ASK + "while (turns.get() < 9) turns.add(0); // here", "Leave the loop"),
                arguments("", "turns.add(0); // here\nif (me != null) return;", "Ask something, or call end"),
                arguments("", "ask(me, \"go\"); // here\nif (me != null) return;", "End it with one, maybe"),
                arguments("", "ask(me, \"go\" + UUID.randomUUID()).yes(); // here", "take chance only from the script"),
                arguments(
                        HANDS,
                        "tell(Text.plain(hand.of(next(me)).cards())); // here\n" + ASK,
                        "reveal those cards, or end the step"));
    }

    @ParameterizedTest
    @MethodSource
    void mistakesThatThrow(String members, String turn, String cure) throws Exception {
        OneFile file = new OneFile(members, turn);

        List<Fault> faults =
                Checks.of(file.inDefaultPackage(folder)).matches(2).run().faults();

        assertThat(faults).hasSize(1);
        assertSays(faults.get(0), List.of("step(" + file.place("here") + ")", cure), "", "");
    }

    @Test
    void aStepThatDoesNothingIsNamedByItsFirstLine() throws Exception {
        OneFile file = new OneFile("", "if (me != null) return;");

        Fault fault = onlyFault(file.inDefaultPackage(folder), "throws");

        assertSays(fault, List.of("step(" + file.place("first") + ")", "Ask something"), "", "");
    }

    @Test
    void aLoopThatChangesNothing() throws Exception {
        OneFile file = new OneFile("", ASK + "while (turns.get() < 9) {} // here");

        List<Fault> faults =
                Impatient.checksOf(file.inDefaultPackage(folder)).run().faults();

        assertSays(faults.get(0), List.of(file.place("here")), "Look for a loop", "死循环");
    }

    static List<Arguments> assignments() {
        String never = "if (turns.get() > 99) ";
        return List.of(
                arguments("Rules.pot", "int pot;", ASK + never + "pot++; // here"),
                arguments("Rules.pot", "static int pot;", ASK + never + "pot = 1; // here"),
                arguments("Rules.pot", "int pot; protected void setUp() { pot = 3; } // here", ASK),
                arguments("Rules.pot", "int pot;", "ask(me, \"go\").option(\"up\", () -> pot++).choose(); // here"),
                arguments(
                        "Rules.pot",
                        "int pot; final List<Runnable> deeds = List.of(() -> pot++); // here",
                        ASK + never + "deeds.get(0).run();"),
                arguments("Purse.gold", """
                        static class Purse { private int gold; void earn() { gold++; } } // here
                        final PerSeat<Purse> purse = perSeat(seat -> new Purse());
                        final Function<Seat, Purse> finder = purse::of;""", ASK + never + "finder.apply(me).earn();"),
                arguments(
                        "Deed.uses",
                        "enum Deed { UP { void use() { uses++; } }; int uses; abstract void use(); } // here",
                        ASK + never + "Deed.UP.use();"));
    }

    @ParameterizedTest
    @MethodSource("assignments")
    void anAssignedFieldIsFoundInAClosedModuleThoughNoMatchGetsThere(String field, String members, String turn)
            throws Exception {
        OneFile file = new OneFile(members, turn);

        assertFieldFault(file.inClosedModule(folder), file, field);
    }

    static List<Arguments> changes() {
        String list = "final List<Integer> bids = new ArrayList<>();";
        return List.of(
                arguments("Rules.pot", "int pot;", ASK + "pot++; // here"),
                arguments("Rules.bids", list, ASK + "int count = bids.size();\nbids.add(count); // here"),
                arguments("Rules.bids", list, "bids.add(bids.size()); // here\nask(me, \"bid\").one(bids);"),
                arguments(
                        "Rules.bids",
                        list + "protected void setUp() { bids.add(1); } // here",
                        "ask(me, \"bid\").one(bids);"),
                arguments(
                        "Rules.SEEN", "static final Set<Seat> SEEN = new HashSet<>();", ASK + "SEEN.add(me); // here"),
                arguments("Rules.board", "final int[][] board = new int[2][2];", ASK + "board[1][1]++; // here"),
                arguments(
                        "Rules.owners",
                        "final Value<Map<Integer, Seat>> owners = value(new TreeMap<>());",
                        ASK + "owners.get().put(turns.get(), me); // here"),
                arguments("Purse.coins", """
                        record Purse(List<Integer> coins) { void earn() { coins.add(1); } } // here
                        final PerSeat<Purse> purse = perSeat(seat -> new Purse(new ArrayList<>()));""", ASK + "purse.of(me).earn();"),
                arguments(
                        "Tile.tapped",
                        "static class Tile { boolean tapped; } final Zone<Tile> tiles = row(\"tiles\");",
                        ASK + "for (Tile tile : tiles) tile.tapped = true; // here\ntiles.add(1, new Tile());"));
    }

    @ParameterizedTest
    @MethodSource("changes")
    void whatAStepChangesOutsideTheCheckpoint(String field, String members, String turn) throws Exception {
        OneFile file = new OneFile(members, turn);

        assertFieldFault(file.inDefaultPackage(folder), file, field);
    }

    @Test
    void theWholeGameInOneStep() throws Exception {
        OneFile file = new OneFile("", "for (int turn = 0; turn < 300; turn++)\nask(me, \"go\").yes(); // here");

        Fault fault = onlyFault(file.inDefaultPackage(folder), "step.long");

        assertSays(fault, List.of(file.place("here")), "Return from step() after each turn", "每个回合后从 step() 返回");
    }

    static List<Arguments> secrets() {
        String guess =
                "\nboolean right = ask(next(me), \"guess\").one(List.of(1, 2)) == secret[0]; tell(Text.plain(right));";
        String ownBid = """
                final PerSeat<Counter> bid = perSeat(seat -> counter("bid", 0));
                protected View view(Seats viewer) {
                    return Scene.of(Note.of("bid", Text.plain(viewer.toList().stream().map(seat -> bid.of(seat).get()).toList())));
                }
                """;
        String bidding = "quietly(() -> bid.of(me).set(ask(me, \"bid\").one(List.of(1, 2)))); // here";
        return List.of(
                arguments(ownBid, bidding),
                arguments(HANDS + ownBid, bidding),
                arguments(
                        "",
                        "int[] secret = {0}; quietly(() -> secret[0] = ask(me, \"hide\").one(List.of(1, 2))); // here"
                                + guess),
                arguments(HANDS, ASK + "int[] secret = {roll(2)}; // here" + guess),
                arguments(
                        "final Value<Seat> spy = value(Seat.FIRST);\nprotected void setUp() { spy.set(Seat.of(roll(2) - 1)); } // here",
                        ASK + "if (turns.get() == 5) end(Outcome.win(spy.get()));"));
    }

    @ParameterizedTest
    @MethodSource("secrets")
    void aSecretOutsideTheZones(String members, String turn) throws Exception {
        OneFile file = new OneFile(members, turn);

        Fault fault = onlyFault(file.inDefaultPackage(folder), "secret.outside");

        assertSays(fault, List.of(file.place("here") + ")"), "Put it in a hand", "放进手牌区");
    }

    @Test
    void aViewThatShowsAHandToAll() throws Exception {
        OneFile file = new OneFile(HANDS + """
                protected View view(Seats viewer) {
                    return Scene.of(Note.of("all", Text.plain(hand.of(Seat.FIRST).cards()))); // here
                }
                """, ASK);

        Fault fault = onlyFault(file.inDefaultPackage(folder), "leak.scene");

        assertSays(
                fault, List.of("view(" + file.place("here") + ")"), "Draw a hidden zone with part(viewer)", "绘制隐藏的区域");
    }

    static List<Arguments> soundScripts() {
        return List.of(
                arguments("final Zone<Integer> deck = pile(\"deck\"); protected void setUp() { deck.add(3, 1); }", ASK),
                arguments("", ASK + "roll(6); quietly(() -> ask(me, \"wave\").one(List.of(1, 2)));"),
                arguments(
                        HANDS,
                        "quietly(() -> deck.deal(1, hand.of(me))); hand.of(me).move(ask(me, \"give\").one(hand.of(me)), hand.of(next(me)));"),
                arguments("""
                        enum Suit { RED(1); final List<Integer> pips = new ArrayList<>(); Suit(int pip) { pips.add(pip); } }
                        static class Tally { int sum; final int[] each = new int[2]; void add(int pip) { each[0] = sum += pip; } }
                        static class Board implements Cloneable {
                            int moves;
                            Board next() {
                                try { Board next = (Board) clone(); next.moves++; return next; }
                                catch (CloneNotSupportedException e) { throw new AssertionError(e); }
                            }
                        }
                        static int made = 1;
                        int total;
                        final Tally first = new Tally();
                        final Value<Board> board = value(new Board());
                        { first.add(2); Suit.RED.pips.forEach(pip -> total += pip); }
                        protected View view(Seats viewer) {
                            Tally shown = new Tally();
                            shown.add(total);
                            return Scene.of(Note.of("sum", Text.plain(shown.sum)));
                        }
                        """, ASK + """
                        Tally tally = new Tally();
                        Consumer<Integer> adder = tally::add;
                        switch (Suit.RED) { case RED -> adder.accept(first.sum + made); }
                        board.set(board.get().next());
                        """));
    }

    @ParameterizedTest
    @MethodSource
    void soundScripts(String members, String turn) throws Exception {
        Checks.verify(new OneFile(members, turn).inDefaultPackage(folder));
    }

    @Test
    void aClosedModuleIsSoundAndIsToldWhatWasNotChecked() throws Exception {
        Report report =
                Checks.of(new OneFile(HANDS, ASK).inClosedModule(folder)).run();

        report.requireSound();
        assertThat(report.in(Locale.ENGLISH)).containsOnlyOnce("the module pig is not open");
    }

    private static void assertFieldFault(Game game, OneFile file, String field) {
        Fault fault = onlyFault(game, "field");

        assertThat(fault.in(Locale.ENGLISH))
                .startsWith(file.place("here") + ": A step changes the field " + field + ",");
        assertSays(
                fault,
                List.of(file.place("here"), field),
                "Keep it in a counter, a value or a zone",
                "放进 counter、value 或区域");
    }

    private static Fault onlyFault(Game game, String kind) {
        List<Fault> faults = Checks.of(game).run().faults();
        assertThat(faults)
                .map(Fault::kind)
                .as(faults.stream()
                        .map(fault -> fault.in(Locale.ENGLISH))
                        .toList()
                        .toString())
                .containsExactly(kind);
        return faults.get(0);
    }

    private static void assertSays(Fault fault, List<String> inBoth, String english, String chinese) {
        assertThat(fault.in(Locale.ENGLISH)).contains(inBoth).contains(english);
        assertThat(fault.in(Locale.CHINESE)).contains(inBoth).contains(chinese).containsPattern("\\p{IsHan}");
        assertThat(fault.in(Locale.ENGLISH) + fault.in(Locale.CHINESE))
                .doesNotContain("copy()", "resample", "withSecrets");
    }
}
