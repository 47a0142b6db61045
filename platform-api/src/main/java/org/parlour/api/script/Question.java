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
 * A question for one seat. The method that names the kind of answer asks it, and gives the answer.
 *
 * <p>Its name makes its moves, such as {@code trash copper}, and finds its texts: {@code ask.NAME} for the prompt and
 * {@code move.NAME} for the buttons. Cards that are chosen from a hidden {@link Zone} stay secret until they are seen to
 * move, and a seat that chooses from a zone that it cannot see looks through it. Every other answer is public.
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

    /** Begins its moves with another word than its name. With the empty word, a move is the thing alone. */
    public Question as(String verb) {
        this.verb = verb;
        return this;
    }

    /** Sets the word for choosing nothing, which is {@code pass} at first. */
    public Question orElse(String word) {
        declining = word;
        return this;
    }

    /** Sets the prompt. Everyone sees it. */
    public Question prompt(Text text) {
        prompt = text;
        return this;
    }

    /** Waits for the seat to say its name, as for a roll. Any other lone move may be played for the player. */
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

    /** Asks for one of the things, or none. A hidden zone with none that fit is asked too, or everyone would know. */
    public <T> Optional<T> maybe(Iterable<T> things) {
        List<T> chosen = some(things, 0, 1);
        return chosen.isEmpty() ? Optional.empty() : Optional.of(chosen.get(0));
    }

    /** Asks for so many of the things in one move, or for all of them if there are too few. */
    public <T> List<T> some(Iterable<T> things, int least, int most) {
        offers.addAll(Offer.several(verb, things, least, most, declining));
        if (offers.isEmpty()) {
            runner.withdrawQuestion();
            return List.of();
        }
        return offers.get(0).chosen(ask());
    }

    /** Asks for the things one by one until one is left, and gives them all in that order. */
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

    /** Asks whether the seat will do it. The move for yes is the question's name. */
    public boolean yes() {
        offer(new Offer(verb));
        offer(new Offer(declining));
        return ask().offer.number == 0;
    }

    /** Asks for a whole number. */
    public int number(int least, int most) {
        offer(Offer.number(verb, least, most));
        return (Integer) ask().items().get(0);
    }

    /** Asks for free text of up to so many characters. Bots and timers say one of the suggestions. */
    public String text(int most, List<String> suggestions) {
        return text(most, suggestions, any -> Optional.empty());
    }

    /** The same, refusing a text for which the check gives a reason. That may rest only on what the seat knows. */
    public String text(int most, List<String> suggestions, Function<String, Optional<Text>> check) {
        offer(Offer.text(verb, most, suggestions, check));
        return (String) ask().items().get(0);
    }

    /** Adds a word that the seat may answer, and what then happens. End the options with {@link #choose}. */
    public Question option(String word, Runnable then) {
        return add(new Offer(word), (offer, choice) -> then.run());
    }

    /** Adds a move for each of the things, if there are any. */
    public <T> Question option(String word, Iterable<T> things, Consumer<? super T> then) {
        return add(new Offer(word, things, 1, 1), (offer, choice) -> then.accept(this.<T>item(offer, choice)));
    }

    /** Adds a move for each of the things with each of its targets. */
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

    /** Adds the moves that a compound stands for. Its first word must be its own. */
    public <M extends Move> Question option(Compound<M> compound, Consumer<? super M> then) {
        return add(
                new Offer(compound),
                (offer, choice) -> then.accept(this.<M>cast(Objects.requireNonNull(choice.made()))));
    }

    /** Adds a word with a whole number, if there is any from the least to the most. */
    public Question option(String word, int least, int most, IntConsumer then) {
        return least > most
                ? this
                : add(
                        Offer.number(word, least, most),
                        (offer, choice) -> then.accept((Integer) choice.items().get(0)));
    }

    /**
     * Gives other seats options that nobody waits for, such as a challenge. If one of those is taken first, {@link
     * #choose} does that in place of the asked seat's answer. Only a seat itself learns whether it has any, so name
     * every seat that could have.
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

    /** Asks for one of the options, and does what it says. When time runs out, that is the last word that stands alone. */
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
