package org.parlour.launcher.games;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jline.utils.AttributedString;
import org.parlour.api.Game;
import org.parlour.api.Option;
import org.parlour.engine.Settings;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.Words;
import org.parlour.launcher.draw.Ink;
import org.parlour.launcher.draw.Lines;

/** A game's own rules page, then its options and how its moves are written. */
public final class RulesPage {
    private static final int WIDEST = 100;
    private static final int LONGEST_DEFAULT = 40;

    /** Chinese has no spaces, so none takes the place of a line break. */
    private static final String CHINESE_BREAK = "(?<=[\\p{IsHan}，。；：、）])\\s*\\n\\s*(?=[\\p{IsHan}（])";

    private final List<AttributedString> lines = new ArrayList<>();
    private final Words words;
    private final int columns;

    private RulesPage(Words words, int columns) {
        this.words = words;
        this.columns = Math.min(columns, WIDEST);
    }

    public static List<AttributedString> of(Game game, Locale language, int columns) {
        RulesPage page = new RulesPage(Blurb.words(game, language), columns);
        Blurb blurb = Blurb.of(game, language);
        page.markdown(Folder.of(game).rules(language).orElse("# " + blurb.heading() + "\n" + blurb.summary()));
        if (!game.info().options().isEmpty()) {
            page.heading(page.words.say("parlour.games.options"));
            Map<String, String> defaults =
                    Settings.of(game, game.info().minPlayers(), Map.of()).options();
            game.info().options().forEach(option -> page.option(option, defaults.getOrDefault(option.key(), "")));
        }
        page.heading(page.words.say("parlour.games.moves"));
        page.add(page.words.pattern("moves").orElseGet(() -> page.words.say("parlour.games.moves.unsaid")), 0, 0);
        return page.lines;
    }

    /** A page has only headings, paragraphs, lists and code. A block begins after a blank line, or with its sign. */
    private void markdown(String page) {
        for (String paragraph : page.replace("\r\n", "\n").strip().split("\\n\\s*\\n", -1)) {
            gap();
            for (String block : paragraph.split("\\n(?=#|- )|(?<=^#.{0,200})\\n", -1)) {
                String text = block.strip().replaceAll(CHINESE_BREAK, "").replaceAll("\\s*\\n\\s*", " ");
                if (text.startsWith("#")) {
                    heading(text.replaceFirst("#+\\s*", ""));
                } else {
                    add(text, 0, text.startsWith("- ") ? 2 : 0);
                }
            }
        }
    }

    private void option(Option<?> option, String usual) {
        String key = "option." + option.key();
        String values = option.values() instanceof Option.Range range
                ? range.min() + ".." + range.max()
                : option.values() instanceof Option.Choice choice ? String.join("|", choice.words()) : "…";
        String shown = Lines.clip(Lines.of(usual), LONGEST_DEFAULT).toString();
        add(
                "`" + option.key() + "=" + values + "`"
                        + (usual.isEmpty() ? "" : "  " + words.say("parlour.games.default", shown)),
                0,
                4);
        words.pattern(key).ifPresent(about -> add(about, 4, 4));
        if (option.values() instanceof Option.Choice choice) {
            for (String word : choice.words()) {
                words.pattern(key + "." + word).ifPresent(about -> add("`" + word + "`: " + about, 4, 6));
            }
        }
    }

    private void heading(String text) {
        gap();
        lines.addAll(Lines.wrap(Lines.of(text, Ink.STRONG.underline()), columns, 0));
    }

    private void gap() {
        if (!lines.isEmpty() && !lines.get(lines.size() - 1).isEmpty()) {
            lines.add(AttributedString.EMPTY);
        }
    }

    private void add(String text, int firstIndent, int indent) {
        List<AttributedString> pieces = new ArrayList<>(List.of(Lines.blank(firstIndent)));
        String[] spans = text.split("`", -1);
        for (int index = 0; index < spans.length; index++) {
            pieces.add(Lines.of(spans[index], index % 2 == 0 ? Ink.PLAIN : Ink.TYPED));
        }
        lines.addAll(Lines.wrap(Lines.join("", pieces), columns, indent));
    }
}
