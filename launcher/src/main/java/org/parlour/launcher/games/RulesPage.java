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
import org.parlour.table.json.GameJson;
import org.parlour.terminal.draw.Lines;
import org.parlour.terminal.draw.Styles;

/** A game's own rules page, then its options and how its moves are written. */
public final class RulesPage {
    private static final int WIDEST = 100;
    private static final int LONGEST_DEFAULT = 40;

    private final List<AttributedString> lines = new ArrayList<>();
    private final Words words;
    private final int columns;

    private RulesPage(Words words, int columns) {
        this.words = words;
        this.columns = Math.min(columns, WIDEST);
    }

    public static List<AttributedString> of(Game game, Locale language, int columns) {
        RulesPage page = new RulesPage(GameDescription.words(game, language), columns);
        GameDescription description = GameDescription.of(game, language);
        String markdown =
                Folder.of(game).rules(language).orElse("# " + description.heading() + "\n" + description.summary());
        page.lines.addAll(MarkdownLines.of(markdown, page.columns));
        if (!game.info().options().isEmpty()) {
            page.heading(page.words.say("parlour.games.options"));
            Map<String, String> defaults =
                    Settings.of(game, game.info().minPlayers(), Map.of()).options();
            game.info().options().forEach(option -> page.option(game, option, defaults.getOrDefault(option.key(), "")));
        }
        page.heading(page.words.say("parlour.games.moves"));
        page.add(page.words.pattern("moves").orElseGet(() -> page.words.say("parlour.games.moves.unsaid")), 0, 0);
        return page.lines;
    }

    private void option(Game game, Option<?> option, String usual) {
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
        for (String word : GameJson.wordsOf(game, option)) {
            words.pattern(key + "." + word).ifPresent(about -> add("`" + word + "`: " + about, 4, 6));
        }
    }

    private void heading(String text) {
        gap();
        lines.addAll(Lines.wrap(Lines.of(text, MarkdownLines.HEADING), columns, 0));
    }

    private void gap() {
        if (!lines.isEmpty() && !lines.get(lines.size() - 1).isEmpty()) {
            lines.add(AttributedString.EMPTY);
        }
    }

    /** Text files hold no Markdown, but may put what is typed between backticks. */
    private void add(String text, int firstIndent, int indent) {
        List<AttributedString> pieces = new ArrayList<>(List.of(Lines.blank(firstIndent)));
        String[] spans = text.split("`", -1);
        for (int index = 0; index < spans.length; index++) {
            pieces.add(Lines.of(spans[index], index % 2 == 0 ? Styles.PLAIN : Styles.TYPED));
        }
        lines.addAll(Lines.wrap(Lines.join("", pieces), columns, indent));
    }
}
