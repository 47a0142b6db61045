package org.parlour.api.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Compound;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;

/**
 * A question for one seat, from {@link Script#ask(Seat, String, Object...)}. Finish it with one method that asks it and
 * gives the answer, or list its options and then call {@link #choose}:
 *
 * <pre>{@code
 * Card card = ask(me, "trash").one(hand);
 *
 * ask(me, "turn")
 *         .option("work", () -> coins.add(2))
 *         .option("buy", market, card -> market.move(card, hand))
 *         .choose();
 * }</pre>
 *
 * <p>Its name is the first word of its moves, such as {@code trash copper}, and finds its texts: {@code ask.NAME} for
 * the prompt and {@code move.NAME} for the buttons. The things to choose from are any that a {@link Face} describes.
 *
 * <p>Cards that are chosen from a hidden {@link Zone} stay secret until they are seen to move, and a seat that chooses
 * from a zone that it cannot see looks through it. Every other answer is public.
 */
public final class Question {
    static final String PASS = "pass";
    static final Object[] NO_ARGS = {};

    private final Runner runner;
    private final Seat seat;
    private final String name;
    private final List<Object> args;
    private final List<Offer> offers = new ArrayList<>(6);

    /** What each of the offers leads to, if it is an option. */
    private final List<BiConsumer<Offer, Choice>> actions = new ArrayList<>(6);

    /** The options of each seat that is not waited for. */
    private Map<Seat, Question> meanwhile = Map.of();

    private String verb;
    private String declining = PASS;
    private @Nullable Text prompt;
    private boolean waits;

    Question(Runner runner, Seat seat, String name, Object[] args) {
        this.runner = runner;
        this.seat = seat;
        this.name = name;
        this.args = Asking.frozen(args);
        this.verb = name;
    }

    /** Sets the first word of its moves, which by default is its name. With {@code ""}, a move is the thing alone. */
    public Question as(String verb) {
        this.verb = verb;
        return this;
    }

    /** Sets the move for choosing nothing or for saying no, which by default is {@code pass}. */
    public Question orElse(String word) {
        declining = word;
        return this;
    }

    /** Sets the prompt. Everyone sees it. */
    public Question prompt(Text text) {
        prompt = text;
        return this;
    }

    /**
     * Asks a question with only one move, such as {@code roll}, and waits for the player to make it. With any other
     * question, a host may play a seat's only move for it.
     */
    public void await() {
        waits = true;
        offer(new Offer(verb));
        ask();
    }

    /** Asks for one of the things, of which there must be at least one. */
    public <T> T one(Iterable<T> things) {
        Offer offer = offer(new Offer(verb, things, 1, 1));
        return item(offer, ask());
    }

    /**
     * Asks for one of the things, or none. Call it even if no card of a hidden zone fits: skipping the question would
     * tell everyone so.
     */
    public <T> Optional<T> maybe(Iterable<T> things) {
        List<T> chosen = some(things, 0, 1);
        return chosen.isEmpty() ? Optional.empty() : Optional.of(chosen.get(0));
    }

    /** Asks for {@code least} to {@code most} of the things in one move, or for all of them if there are too few. */
    public <T> List<T> some(Iterable<T> things, int least, int most) {
        offers.addAll(Offer.several(verb, things, least, most, declining));
        if (offers.isEmpty()) {
            runner.withdrawQuestion();
            return List.of();
        }
        return offers.get(0).chosen(ask());
    }

    /** Asks the seat to put the things in order, by choosing one at a time, and gives them in that order. */
    public <T> List<T> order(Iterable<T> things) {
        List<T> ordered = new ArrayList<>();
        Offer offer = new Offer(verb, things, 1, 1);
        while (offer.items.size() > 1) {
            offers.clear();
            offer(offer);
            Choice choice = ask();
            ordered.add(item(offer, choice));
            List<?> left = new ArrayList<>(offer.items);
            left.remove(choice.picks[0]);
            offer = new Offer(verb, offer.cards == null ? left : offer.cards.without(choice.picks[0]), 1, 1);
        }
        runner.withdrawQuestion();
        offer.items.forEach(last -> ordered.add(cast(last)));
        return ordered;
    }

    /**
     * Asks for yes or no. The move for yes is the question's name, and that for no is {@code pass}: see
     * {@link #orElse}.
     */
    public boolean yes() {
        offer(new Offer(verb));
        offer(new Offer(declining));
        return ask().offer.number == 0;
    }

    /** Asks for a whole number from {@code least} to {@code most}. */
    public int number(int least, int most) {
        offer(Offer.number(verb, least, most));
        return (Integer) ask().items().get(0);
    }

    /** Asks for free text of up to {@code most} characters. Bots and timers say one of the suggestions. */
    public String text(int most, List<String> suggestions) {
        return text(most, suggestions, any -> Optional.empty());
    }

    /**
     * Asks for free text that must pass a check.
     *
     * @param check gives the reason to refuse a text, or nothing to accept it. It may use only what the seat knows
     */
    public String text(int most, List<String> suggestions, Function<String, Optional<Text>> check) {
        offer(Offer.text(verb, most, suggestions, check));
        return (String) ask().items().get(0);
    }

    /** Adds a word that the seat may answer, and what then happens. End the options with {@link #choose}. */
    public Question option(String word, Runnable then) {
        return add(new Offer(word), (offer, choice) -> then.run());
    }

    /** Adds the move {@code WORD THING} for each of the things, if there are any. */
    public <T> Question option(String word, Iterable<T> things, Consumer<? super T> then) {
        return add(new Offer(word, things, 1, 1), (offer, choice) -> then.accept(this.<T>item(offer, choice)));
    }

    /** Adds the move {@code WORD THING TARGET} for each of the things with each of its targets. */
    public <T, U> Question option(
            String word,
            Iterable<T> things,
            Function<? super T, ? extends Iterable<U>> targets,
            BiConsumer<? super T, ? super U> then) {
        Offer aimed = new Offer(word, things, 1, 1);
        aimed.targets = thing -> targets.apply(this.<T>cast(thing));
        return add(aimed, (offer, choice) -> {
            T thing = item(offer, choice);
            then.accept(thing, this.<U>cast(Offer.arrayOf(targets.apply(thing))[choice.targetIndex]));
        });
    }

    /** Adds the moves of a compound. No other option may begin with the word of its first group. */
    public <M extends Move> Question option(Compound<M> compound, Consumer<? super M> then) {
        return add(
                new Offer(compound),
                (offer, choice) -> then.accept(this.<M>cast(Objects.requireNonNull(choice.made()))));
    }

    /** Adds the move {@code WORD NUMBER} for each whole number from {@code least} to {@code most}, if there are any. */
    public Question option(String word, int least, int most, IntConsumer then) {
        return least > most
                ? this
                : add(
                        Offer.number(word, least, most),
                        (offer, choice) -> then.accept((Integer) choice.items().get(0)));
    }

    /**
     * Lets other seats move out of turn, as to challenge. Nobody waits for them. If one moves first, {@link #choose}
     * does its option, and the asked seat does not answer.
     *
     * <p>Only a seat itself learns whether it has any options, so name every seat that could have some.
     *
     * @param options is given each seat and a question, to which it adds that seat's options
     */
    public Question meanwhile(Iterable<Seat> seats, BiConsumer<Seat, Question> options) {
        meanwhile = new HashMap<>(meanwhile);
        for (Seat other : seats) {
            options.accept(
                    other,
                    other == seat
                            ? this
                            : meanwhile.computeIfAbsent(other, any -> new Question(runner, other, name, NO_ARGS)));
        }
        return this;
    }

    /**
     * Asks for one of the options, and does it. If time runs out, the last option that is a word alone is chosen, or
     * else the first move.
     */
    public void choose() {
        Driver.Answer answer = runner.ask(asking());
        if (answer == null) {
            throw Runner.UNWIND;
        }
        meanwhile.getOrDefault(answer.seat(), this).follow(answer.choice());
    }

    List<Offer> offers() {
        return offers;
    }

    /** Does what the option says that was chosen. */
    void follow(Choice choice) {
        actions.get(choice.offer.number).accept(offers.get(choice.offer.number), choice);
    }

    private Question add(Offer offer, BiConsumer<Offer, Choice> then) {
        offer(offer);
        actions.add(then);
        return this;
    }

    private Offer offer(Offer offer) {
        offer.number = offers.size();
        offers.add(offer);
        return offer;
    }

    private Choice ask() {
        if (!meanwhile.isEmpty()) {
            throw new IllegalStateException("A question with meanwhile is made of options, and ends with choose");
        }
        Driver.Answer answer = runner.ask(asking());
        if (answer == null) {
            throw Runner.UNWIND;
        }
        return answer.choice();
    }

    private Asking asking() {
        if (meanwhile.isEmpty()) {
            return new Asking(
                    new Asking.Waiting(name, Seats.of(seat), Seats.NONE, args, prompt, waits), List.of(offers));
        }
        Seats optional = Seats.NONE;
        for (Seat other : meanwhile.keySet()) {
            optional = optional.with(other);
        }
        List<List<Offer>> all = new ArrayList<>();
        optional.with(seat).forEach(each -> all.add(meanwhile.getOrDefault(each, this).offers));
        return new Asking(new Asking.Waiting(name, Seats.of(seat), optional, args, prompt, waits), all);
    }

    /** The one thing that a choice picks. Unlike {@link Offer#chosen}, it makes no list. */
    @SuppressWarnings("TypeParameterUnusedInFormals")
    private <T> T item(Offer offer, Choice choice) {
        return cast(offer.items.get(choice.picks[0]));
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // An offer has only the things that it was given.
    private <T> T cast(Object thing) {
        return (T) thing;
    }
}
