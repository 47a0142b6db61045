package org.parlour.games.cards;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Setup;
import org.parlour.api.Text;
import org.parlour.api.script.Choice;
import org.parlour.api.script.Question;
import org.parlour.api.script.Script;
import org.parlour.api.script.Value;
import org.parlour.api.script.Zone;
import org.parlour.games.cards.CardsView.AttackView;

/** The rules, in the order of the rule book: the setup, a turn, the cards, the characters, an Attack and the end. */
class Rules extends Script {
    final Players players = new Players(this);
    final Zone<Card> pile = bag("pile");
    final Zone<Card> discards = supply("discards");

    /** An unsettled Attack, and this turn's Wealth. A reshuffle leaves them out. */
    final Zone<Card> table = supply("table");

    final Turn turn = new Turn(this);
    final Value<Optional<AttackView>> attack = value(Optional.empty());
    final int maxTurns;

    private final Zone<Role> roleCards = bag("roles");
    private final List<Role> chosenRoles;
    private final List<Hero> chosenHeroes;

    Rules(Setup setup) {
        super(setup);
        chosenRoles = setup.get(Cards.ROLES);
        chosenHeroes = setup.get(Cards.CHARACTERS);
        maxTurns = setup.get(Cards.MAX_TURNS);
    }

    // The setup. Here and in each step, quietly keeps the platform's own lines out of the log.

    @Override
    protected void setUp() {
        quietly(() -> {
            dealRoles();
            pickCharacters();
            introduce();
            pile.add(Deck.CARDS);
            players.roundFrom(players.king()).forEach(player -> draw(player, 4));
            turn.begin(players.king().seat);
        });
    }

    /** Roles that the option names come out of the bag too, so that they are as secret as random ones. */
    final void dealRoles() {
        roleCards.add(chosenRoles.isEmpty() ? Role.USUAL : chosenRoles);
        for (Player player : players) {
            if (chosenRoles.isEmpty()) {
                roleCards.deal(1, player.role);
            } else {
                roleCards.move(chosenRoles.get(player.seat.index()), player.role);
            }
            tag(player.seat, "role", player.role().word());
        }
        players.find(player -> player.role() == Role.KING).crown();
    }

    final void pickCharacters() {
        List<Hero> left = new ArrayList<>(Hero.ALL);
        for (Player player : players) {
            player.hero.set(chosenHeroes.isEmpty() ? draw(left, Hero::word) : chosenHeroes.get(player.seat.index()));
            tag(player.seat, "hero", player.hero().word());
        }
    }

    private void introduce() {
        if (!heard()) {
            return;
        }
        players.forEach(player -> tell("log.seated", player.seat, player.hero()));
        tell("log.king", players.king().hero(), players.king().seat);
        for (Player player : players) {
            Role role = player.role();
            tell(Seats.of(player.seat), Text.of("log.role", player.label(), role.label(), role.goal()), Text.NONE);
        }
    }

    // A turn. One step is its first two stages, or one action, or one discard.

    @Override
    protected void step() {
        Player player = players.of(turn.seat.get());
        quietly(() -> {
            switch (turn.stage.get()) {
                case JUDGEMENT, DRAWING -> judgeAndDraw(player);
                case ACTION -> act(player);
                case DISCARD -> discard(player);
            }
        });
    }

    private void judgeAndDraw(Player player) {
        tell("log.turn", turn.number, player.hero(), player.seat);
        Set<Stage> skipped = EnumSet.noneOf(Stage.class);
        for (Card tool : player.tools) {
            judge(player, tool.kind()).ifPresent(skipped::add);
            player.tools.move(tool, discards);
        }
        if (!skipped.contains(Stage.DRAWING)) {
            draw(player, 2);
        }
        turn.stage.set(skipped.contains(Stage.ACTION) ? Stage.DISCARD : Stage.ACTION);
    }

    /** Turns up a card for a delayed tool, and gives the stage that the player loses by it. */
    private Optional<Stage> judge(Player player, Kind tool) {
        Suit safe = tool == Kind.CAPTURE ? Suit.HEARTS : Suit.CLUBS;
        Stage lost = tool == Kind.CAPTURE ? Stage.ACTION : Stage.DRAWING;
        List<Card> judged = deal(1, discards);
        if (judged.isEmpty()) {
            tell("log.judged.nothing", player.hero(), tool);
        } else if (judged.get(0).suit() == safe) {
            tell("log.judged.safe", player.hero(), tool, judged);
        } else {
            tell("log.judged.skips", player.hero(), tool, judged, lost);
            return Optional.of(lost);
        }
        return Optional.empty();
    }

    private void act(Player player) {
        Question action = ask(player.seat, "action", player.hero())
                .option(
                        "play",
                        player.hand.where(card -> card.is(Kind.ATTACK) && mayAttack(player)),
                        card -> targets(player, card),
                        (card, target) -> attack(player, card, players.playing(target)))
                .option("play", player.hand.where(card -> mayUse(player, card)), card -> use(player, card))
                .option(
                        "play",
                        player.hand.where(card -> card.kind().isTool()),
                        card -> targets(player, card),
                        (card, target) -> lay(player, card, players.playing(target)));
        if (player.is(Hero.LIU_BEI)) {
            List<Hero> others = players.others(player, other -> true);
            action.option("give", player.hand, card -> others, (card, to) -> give(player, card, players.playing(to)));
        } else if (player.is(Hero.SUN_QUAN) && turn.exchanged.get() == 0) {
            action.option("exchange", player.hand, card -> exchange(player, card));
        }
        action.option("done", () -> turn.stage.set(Stage.DISCARD)).choose();
    }

    /** Down to the present health, but Lu Meng may keep all his cards if he has not attacked. */
    private void discard(Player player) {
        int excess = player.hand.size() - player.health.get();
        if (excess <= 0) {
            endTurn(player);
            return;
        }
        Question discard = ask(player.seat, "discard", player.hero(), excess).option("discard", player.hand, card -> {
            player.hand.move(card, discards);
            turn.discarded.set(true);
            tell("log.discards", player.hero(), card);
        });
        if (player.is(Hero.LU_MENG) && !turn.attacked.get() && !turn.discarded.get()) {
            discard.option("skip", () -> {
                tell("log.keeps", player.hero());
                endTurn(player);
            });
        }
        discard.choose();
    }

    private void endTurn(Player player) {
        table.moveAll(discards);
        if (turn.number.get() == maxTurns) {
            finish(Outcome.draw(), Text.of("log.drawn", maxTurns));
        }
        turn.begin(players.roundFrom(player).get(1).seat);
    }

    // The cards.

    /** Once a turn, but Zhang Fei as often as he likes. */
    final boolean mayAttack(Player player) {
        return !turn.attacked.get() || player.is(Hero.ZHANG_FEI);
    }

    /** Whether the card can be played now with no target. */
    private boolean mayUse(Player player, Card card) {
        return switch (card.kind()) {
            case PEACH -> player.isHurt();
            case WINE -> !turn.drank.get();
            case PEACHGARDEN, WEALTH -> true;
            case ATTACK, ESCAPE, CAPTURE, STARVATION -> false;
        };
    }

    private void use(Player player, Card card) {
        player.hand.move(card, card.is(Kind.WEALTH) ? table : discards);
        tell(card.is(Kind.WINE) ? "log.drinks" : "log.plays", player.hero(), card);
        switch (card.kind()) {
            case PEACH -> heal(player);
            case WINE -> {
                turn.drank.set(true);
                turn.damage.set(2);
            }
            case PEACHGARDEN -> players.living().forEach(this::heal);
            case WEALTH -> draw(player, 2);
            default -> throw new IllegalArgumentException(card + " is not played by itself");
        }
    }

    /** Any other living player, but nobody gets two delayed tools of a kind. */
    private List<Hero> targets(Player player, Card card) {
        return players.others(player, other -> other.tools.count(tool -> tool.is(card.kind())) == 0);
    }

    /** The latest tool goes first in the row, and so is judged first. */
    private void lay(Player player, Card tool, Player target) {
        player.hand.moveUnder(tool, target.tools);
        player.seenHarming(target);
        tell("log.lays", player.hero(), tool, target.hero());
    }

    private void heal(Player player) {
        if (player.isHurt()) {
            tell("log.heals", player.hero(), player.health.add(1));
        }
    }

    private void draw(Player player, int count) {
        List<Card> drawn = deal(count, player.hand);
        if (drawn.isEmpty()) {
            tell("log.draws.nothing", player.hero());
        } else if (heard()) {
            List<Object> names =
                    List.of(drawn.stream().sorted().map(Card::label).toArray());
            tell(
                    Seats.of(player.seat),
                    Text.of("log.draws", player.label(), names),
                    Text.of("log.draws.hidden", player.label(), drawn.size()));
        }
    }

    /** Deals so many cards, or as many as there are. When a card is needed from an empty pile, the discards become it. */
    private List<Card> deal(int count, Zone<Card> to) {
        List<Card> dealt = new ArrayList<>(pile.deal(count, to));
        if (dealt.size() < count && !discards.isEmpty()) {
            discards.shuffleInto(pile);
            tell("log.reshuffle", pile.size());
            dealt.addAll(pile.deal(count - dealt.size(), to));
        }
        return dealt;
    }

    // The characters. Zhang Fei's and Lu Meng's abilities are above.

    /** Liu Bei gives a card away, and the second of a turn heals him. */
    private void give(Player giver, Card card, Player receiver) {
        giver.hand.move(card, receiver.hand);
        giver.seenHelping(receiver);
        if (heard()) {
            tell(
                    Seats.of(giver.seat).with(receiver.seat),
                    Text.of("log.gives", giver.label(), receiver.label(), card.label()),
                    Text.of("log.gives.hidden", giver.label(), receiver.label()));
        }
        if (turn.given.add(1) == 2) {
            heal(giver);
        }
    }

    /** Cao Cao may take the Attack that damaged him. Says whether he does. */
    private boolean take(Player player, Card card) {
        boolean takes = ask(player.seat, "take", player.hero(), card)
                .maybe(List.of(card))
                .isPresent();
        tell(takes ? "log.takes" : "log.leaves", player.hero(), card);
        return takes;
    }

    /** Sun Quan discards one card after another, and then draws as many. */
    private void exchange(Player player, Card card) {
        player.hand.move(card, discards);
        turn.exchanged.add(1);
        tell("log.exchanges", player.hero(), card);
        ask(player.seat, "exchange", player.hero())
                .option("exchange", player.hand, another -> exchange(player, another))
                .option("done", () -> draw(player, turn.exchanged.get()))
                .choose();
    }

    // An Attack, dying and death.

    private void attack(Player attacker, Card card, Player target) {
        int damage = turn.damage.get();
        turn.damage.set(1);
        turn.attacked.set(true);
        attack.set(Optional.of(new AttackView(attacker.seat, target.seat, card, damage)));
        attacker.hand.move(card, table);
        attacker.seenHarming(target);
        tell(damage > 1 ? "log.attacks.drunk" : "log.attacks", attacker.hero(), card, target.hero());

        boolean hit = !escapes(target, attacker, damage);
        if (hit) {
            hurt(target, attacker, damage);
        }
        boolean taken = hit && target.is(Hero.CAO_CAO) && target.isAlive() && take(target, card);
        table.move(card, taken ? target.hand : discards);
        attack.set(Optional.empty());
    }

    /** A hand with no Escape is asked too, and an empty one is not. */
    private boolean escapes(Player target, Player attacker, int damage) {
        Optional<Card> escape = ask(target.seat, "escape", target.hero(), attacker.hero(), damage)
                .as("play")
                .maybe(target.hand.where(card -> card.is(Kind.ESCAPE)));
        escape.ifPresent(card -> {
            target.hand.move(card, discards);
            tell("log.escapes", target.hero(), card);
        });
        return escape.isPresent();
    }

    /** Help is asked for once round the table, from the attacker. */
    private void hurt(Player target, Player attacker, int damage) {
        target.health.add(-damage);
        tell(target.isDying() ? "log.dying" : "log.hurt", target.hero(), damage, target.health);
        for (Player helper : players.roundFrom(attacker)) {
            askForHelp(helper, target);
        }
        if (target.isDying()) {
            die(target, attacker);
        }
    }

    /** Asks one player again and again, until they pass or nobody is dying. */
    private void askForHelp(Player helper, Player dying) {
        boolean self = helper == dying;
        while (dying.isDying() && !helper.hand.isEmpty()) {
            int needed = 1 - dying.health.get();
            Question question = ask(helper.seat, "help", helper.hero(), dying.hero(), needed)
                    .as("play");
            if (self) {
                question.prompt(Text.of("ask.help.self", dying.seat, dying.label(), needed));
            }
            Optional<Card> help =
                    question.maybe(helper.hand.where(card -> card.is(Kind.PEACH) || (self && card.is(Kind.WINE))));
            if (help.isEmpty()) {
                tell("log.passes", helper.hero());
                return;
            }
            helper.hand.move(help.get(), discards);
            helper.seenHelping(dying);
            tell(self ? "log.plays" : "log.helps", helper.hero(), help.get(), dying.hero());
            heal(dying);
        }
    }

    private void die(Player victim, Player killer) {
        victim.alive.set(false);
        victim.role.reveal();
        tell("log.dies", victim.hero(), victim.seat, victim.role());
        discardHand(victim);
        victim.tools.moveAll(discards);
        finishIfWon();
        if (victim.role() == Role.REBEL) {
            tell("log.reward", killer.hero());
            draw(killer, 3);
        } else if (victim.role() == Role.LOYALIST && killer.isKing()) {
            tell("log.penalty", killer.hero());
            discardHand(killer);
        }
    }

    private void discardHand(Player player) {
        if (!player.hand.isEmpty()) {
            tell("log.discards", player.hero(), player.hand.moveAll(discards));
        }
    }

    // The end.

    private void finishIfWon() {
        if (players.king().isAlive()) {
            if (players.countLiving(Role.REBEL) + players.countLiving(Role.SPY) == 0) {
                finish(Outcome.win(players.seats(player -> player.role().isRoyal())), Text.of("log.wins.king"));
            }
        } else if (players.living().size() == 1 && players.countLiving(Role.SPY) == 1) {
            finish(Outcome.win(players.seats(Player::isAlive)), Text.of("log.wins.spy"));
        } else {
            finish(Outcome.win(players.seats(player -> player.role() == Role.REBEL)), Text.of("log.wins.rebels"));
        }
    }

    /** Shows the roles that are still secret, and ends the game. */
    private void finish(Outcome outcome, Text reason) {
        for (Player player : players.living()) {
            if (!player.isKing()) {
                player.role.reveal();
                tell("log.unmasked", player.hero(), player.seat, player.role());
            }
        }
        tell(reason);
        end(outcome.because(reason));
    }

    // What the platform asks about a position.

    @Override
    protected CardsView view(Seats viewer) {
        return Views.of(this, viewer);
    }

    @Override
    protected Optional<Text> refusal(Seat seat, String typed) {
        return new Refusals(view(Seats.of(seat)), seat).of(typed);
    }

    /** The word that declines, or for a discard that cannot be declined, the card that is first in ASCII order. */
    @Override
    protected Move timeoutMove(Seat seat) {
        Move usual = super.timeoutMove(seat);
        return usual.text().startsWith("discard")
                ? Collections.min(choices(Seats.of(seat)), Comparator.comparing(Choice::text))
                : usual;
    }

    @Override
    protected List<Choice> sensibleMoves(Seat seat) {
        return new SensibleMoves(this, players.of(seat)).find();
    }
}
