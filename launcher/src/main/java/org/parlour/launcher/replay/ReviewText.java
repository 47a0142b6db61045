package org.parlour.launcher.replay;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;
import org.parlour.api.Seat;
import org.parlour.api.Text;
import org.parlour.engine.Event;
import org.parlour.engine.Match;
import org.parlour.engine.review.Review;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.Words;
import org.parlour.launcher.cli.CommonOptions;
import org.parlour.terminal.draw.Columns;
import org.parlour.terminal.draw.Lines;
import org.parlour.terminal.draw.Styles;

/** A review for a person: a graph with a row for each seat, the mistakes, and the luck. */
final class ReviewText {
    private static final String LEVELS = "▁▂▃▄▅▆▇█";
    private static final int LONGEST_NAME = 16;

    private final Review review;
    private final Match match;
    private final CommonOptions common;
    private final Path file;
    private final Words words;
    private final List<AttributedString> lines = new ArrayList<>();

    ReviewText(Review review, Match match, CommonOptions common, Path file) {
        this.review = review;
        this.match = match;
        this.common = common;
        this.file = file;
        this.words = match.words()
                .with(Folder.of(ReviewText.class, "parlour.replay"))
                .in(common.language());
    }

    List<AttributedString> lines(int columns) {
        heading(words.say(
                "review.chances", words.nameOf(match.game()), match.steps().size()));
        lines.addAll(Columns.of(match.seats().toList().stream()
                .map(seat -> List.of(
                        Lines.clip(Lines.of(match.name(seat)), LONGEST_NAME),
                        Lines.of(graph(seat, Math.max(2, columns - LONGEST_NAME - 4)), Styles.TYPED)))
                .toList()));
        lines.add(AttributedString.EMPTY);
        heading(words.say(review.mistakes().isEmpty() ? "review.no-mistakes" : "review.mistakes"));
        for (Review.Mistake mistake : review.mistakes()) {
            item(
                    words.say(
                            "review.mistake",
                            mistake.step(),
                            mistake.seat(),
                            mistake.move().label(),
                            mistake.better().label(),
                            percent(mistake.lost())),
                    columns);
        }
        if (!review.luck().isEmpty()) {
            lines.add(AttributedString.EMPTY);
            heading(words.say("review.luck"));
        }
        for (Review.Luck luck : review.luck()) {
            Text happened = match.events(match.seats(), luck.step() - 1, luck.step()).stream()
                    .map(Event::text)
                    .reduce(Text::then)
                    .orElse(Text.NONE);
            item(
                    words.say(
                            luck.change() > 0 ? "review.lucky" : "review.unlucky",
                            luck.step(),
                            luck.seat(),
                            percent(luck.change()),
                            happened),
                    columns);
        }
        review.mistakes().stream().findFirst().ifPresent(worst -> {
            lines.add(AttributedString.EMPTY);
            lines.add(Lines.of(words.say("review.try")));
            lines.add(Lines.of(
                    "  "
                            + common.commandLine(
                                    "resume",
                                    file,
                                    "--to",
                                    worst.step() - 1,
                                    "--as",
                                    match.name(worst.seat()),
                                    "--save",
                                    "try.json"),
                    Styles.TYPED));
        });
        return lines;
    }

    /** A column for each step, or for steps that are evenly spread if there are more than fit. */
    private String graph(Seat seat, int most) {
        int steps = review.chances().size() - 1;
        int width = Math.min(most, steps + 1);
        return IntStream.range(0, width)
                .mapToObj(column -> review.chances()
                        .get(column * steps / Math.max(1, width - 1))
                        .get(seat.index()))
                .map(chance -> String.valueOf(LEVELS.charAt((int) Math.round(chance * (LEVELS.length() - 1)))))
                .collect(Collectors.joining());
    }

    private void heading(String text) {
        lines.add(Lines.of(text, Styles.STRONG));
    }

    private void item(String text, int columns) {
        lines.addAll(Lines.wrap(Lines.of("  " + text), columns, 4));
    }

    private static long percent(double share) {
        return Math.round(100 * Math.abs(share));
    }
}
