package org.parlour.api.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;

/**
 * A question for several seats at once, from {@link Script#ask(Seats, String, Object...)}. Its name works as a
 * {@link Question}'s does.
 *
 * <p>The {@code each} methods wait for every seat, in any order, and put the answers in zones, where they can stay
 * secret. {@link #first} and {@link #choose} go on at the first answer.
 *
 * <pre>{@code
 * ask(seats(), "bid").each(seat -> List.of(1, 2, 3), bid::of);
 * bid.forEach(Zone::reveal);
 * }</pre>
 */
public final class Poll {
    /** One seat's answer. */
    public record Reply<T>(Seat seat, T answer) {}

    private final Runner runner;
    private final Seats seats;
    private final String name;
    private final List<Object> args;
    private String verb;
    private @Nullable Text prompt;

    Poll(Runner runner, Seats seats, String name, Object[] args) {
        this.runner = runner;
        this.seats = seats;
        this.name = name;
        this.args = Asking.frozen(args);
        this.verb = name;
    }

    /** Sets the first word of its moves, which by default is its name. With {@code ""}, a move is the thing alone. */
    public Poll as(String verb) {
        this.verb = verb;
        return this;
    }

    /** Sets the prompt. Everyone sees it. */
    public Poll prompt(Text text) {
        prompt = text;
        return this;
    }

    /**
     * Asks each seat for one of its things, and puts that in a zone. In a hand, it is a secret until it is revealed.
     *
     * @param things what a seat may choose from. A card of a zone is moved out of it. Any other thing is brought into
     *     the game, and bots assume that everyone knew which were on offer
     * @param into the zone for a seat's answer
     */
    public <T> void each(Function<Seat, ? extends Iterable<T>> things, Function<Seat, Zone<T>> into) {
        each(things, 1, seat -> 1, into);
    }

    /**
     * Asks each seat for {@code least} to {@code most} of its things in one move, or for all if it has too few, and
     * puts them in its zone. Everyone sees how many it chose.
     */
    public <T> void each(
            Function<Seat, ? extends Iterable<T>> things,
            int least,
            ToIntFunction<Seat> most,
            Function<Seat, Zone<T>> into) {
        collect(seat -> Offer.several(verb, things.apply(seat), least, most.applyAsInt(seat), Question.PASS), into);
    }

    /** Asks each seat for a whole number, and puts that in its zone. */
    public void eachNumber(int least, ToIntFunction<Seat> most, Function<Seat, Zone<Integer>> into) {
        collect(seat -> List.of(Offer.number(verb, least, most.applyAsInt(seat))), into);
    }

    /** Asks each seat for {@linkplain Question#text free text}, and puts that in its zone. */
    public void eachText(int most, List<String> suggestions, Function<Seat, Zone<String>> into) {
        collect(seat -> List.of(Offer.text(verb, most, suggestions, any -> Optional.empty())), into);
    }

    private <T> void collect(Function<Seat, List<Offer>> offered, Function<Seat, Zone<T>> into) {
        runner.withdrawQuestion();
        Function<Seat, List<Offer>> offersTo = seat -> {
            List<Offer> offers = offered.apply(seat);
            offers.forEach(offer -> offer.into = offer.isWord() ? null : into.apply(seat));
            return offers;
        };
        for (Seats waiting = withOffers(seats, offersTo); !waiting.isEmpty(); ) {
            Asking asking = asking(waiting, offersTo);
            Driver.Answer answer = answer(asking);
            put(asking.offers(answer.seat()).get(0), answer.choice(), into.apply(answer.seat()));
            waiting = withOffers(waiting.without(answer.seat()), offersTo);
        }
    }

    /**
     * Asks each seat for one of its things, and gives the first answer, which everyone sees. To hear the other seats,
     * ask them again.
     */
    public <T> Reply<T> first(Function<Seat, ? extends Iterable<T>> things) {
        Asking asking = asking(seats, seat -> List.of(new Offer(verb, things.apply(seat), 1, 1)));
        Driver.Answer answer = answer(asking);
        List<T> chosen = asking.offers(answer.seat()).get(0).chosen(answer.choice());
        return new Reply<>(answer.seat(), chosen.get(0));
    }

    /**
     * Gives each seat its own options, and does the first that any of them chooses.
     *
     * @param options is given each seat and a question, to which it adds that seat's
     *     {@linkplain Question#option(String, Runnable) options}
     */
    public void choose(BiConsumer<Seat, Question> options) {
        List<Question> questions = new ArrayList<>();
        Driver.Answer answer = answer(asking(seats, seat -> {
            Question own = new Question(runner, seat, name, Question.NO_ARGS);
            options.accept(seat, own);
            questions.add(own);
            return own.offers();
        }));
        questions.get(seats.toList().indexOf(answer.seat())).follow(answer.choice());
    }

    @SuppressWarnings("unchecked") // The offer's zone is the one that the things were taken from.
    private <T> void put(Offer offer, Choice choice, Zone<T> zone) {
        if (offer.cards != null) {
            ((Zone<T>) offer.cards.zone).move(offer.<T>chosen(choice), zone);
            return;
        }
        List<Object> options = offer.compound == null
                ? List.copyOf(offer.items)
                : new ExampleValues(offer.compound.groups().get(0));
        List<Object> things = choice.items();
        things.forEach(thing -> zone.addSecret(thing, options));
        runner.narrator.chose(zone, things.toArray());
    }

    private static Seats withOffers(Seats seats, Function<Seat, List<Offer>> offersTo) {
        Seats asked = seats;
        for (Seat seat : seats) {
            asked = offersTo.apply(seat).isEmpty() ? asked.without(seat) : asked;
        }
        return asked;
    }

    private Asking asking(Seats waiting, Function<Seat, List<Offer>> offer) {
        if (waiting.isEmpty()) {
            throw new IllegalArgumentException("The question \"" + name + "\" is put to nobody");
        }
        List<List<Offer>> offers = new ArrayList<>();
        waiting.forEach(seat -> offers.add(offer.apply(seat)));
        Asking asking = new Asking(new Asking.Waiting(name, waiting, Seats.NONE, args, prompt, false), offers);
        asking.isPoll = true;
        return asking;
    }

    private Driver.Answer answer(Asking asking) {
        Driver.Answer answer = runner.ask(asking);
        if (answer == null) {
            throw Runner.UNWIND;
        }
        return answer;
    }
}
