package org.parlour.engine.coordinator;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.parlour.api.Decision;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.Step;
import org.parlour.engine.input.Compounds;
import org.parlour.engine.step.StepRecorder;

/**
 * Finds out whether steps that drew no chance showed anything hidden. They did not, if each seat would have seen the
 * same however the secrets had been dealt. That is tried on samples.
 */
final class Disclosure {
    private static final int SAMPLES = 24;

    private Disclosure() {}

    /** Whether the steps after the first so many showed any seat something. The match ends up as it was. */
    static boolean since(int count, Match match) {
        if (!match.game().info().hasSecrets()) {
            return false;
        }
        List<Step> steps =
                List.copyOf(match.steps().subList(count, match.steps().size()));
        match.rewindTo(count);
        List<Decision<?>> before = new ArrayList<>();
        match.seats().forEach(seat -> before.add(match.decision(seat, Chance.seeded(count))));
        steps.forEach(match::replay);
        for (Decision<?> decision : before) {
            Seats viewer = Seats.of(decision.seat());
            List<Object> seen = new ArrayList<>();
            match.events(viewer, count, match.steps().size()).forEach(event -> seen.add(event.text()));
            seen.add(match.view(viewer));
            for (int sample = 0; sample < SAMPLES; sample++) {
                if (!seen.equals(seenIn(decision.sample(), viewer, steps, match))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** What the viewer would have heard, and then their view. Nothing, if the steps would have gone otherwise. */
    private static <M extends Move> List<Object> seenIn(State<M> sample, Seats viewer, List<Step> steps, Match match) {
        StepRecorder recorder = new StepRecorder(Chance.seeded(0), true);
        for (Step step : steps) {
            Seat seat = match.seat(step.player());
            List<M> legal = sample.phase().acting().contains(seat) ? sample.moves(seat) : List.of();
            Optional<M> move = legal.stream()
                    .filter(each -> each.text().equals(step.move()))
                    .findFirst()
                    .or(() -> legal.isEmpty() ? Optional.empty() : Compounds.find(sample.compounds(seat), step.move()));
            if (move.isEmpty()) {
                return List.of();
            }
            sample.play(seat, move.get(), recorder);
        }
        List<Object> seen = new ArrayList<>();
        recorder.lines().forEach(line -> line.heardBy(viewer).ifPresent(seen::add));
        seen.add(sample.view(viewer));
        return recorder.chance().isEmpty() ? seen : List.of();
    }
}
