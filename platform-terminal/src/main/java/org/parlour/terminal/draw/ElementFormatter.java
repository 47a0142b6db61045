package org.parlour.terminal.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.api.scene.Colour;
import org.parlour.api.scene.Element;
import org.parlour.api.scene.Element.Emphasis;
import org.parlour.api.scene.Token;
import org.parlour.engine.text.Words;

/** Formats what all parts of a scene have in common: words, elements and the players' marks. */
record ElementFormatter(Words words, List<String> players, Seats acting, List<String> teams) {
    /** Sets a pawn apart from a square's own letters where there is no colour. */
    private static final String PAWN = "@";

    /** Clockwise from the top. */
    private static final String ARROWS = "↑↗→↘↓↙←↖";

    private static final int MOST_WRITTEN_OUT = 2;

    AttributedString say(Text text, AttributedStyle style) {
        return Lines.of(words.say(text), style);
    }

    /** The element's symbol and label, in its colour. */
    AttributedString caption(Element<?> element) {
        AttributedStyle style = Styles.of(element);
        return Lines.spaced(symbol(element, style), say(element.label(), style));
    }

    /** The element's symbol in one line. If its picture is turned, an arrow says where the top is. */
    AttributedString symbol(Element<?> element, AttributedStyle style) {
        String top = element.rotation() == 0 ? "" : arrow(element.rotation());
        return Lines.of(
                art(element).map(art -> String.join("/", art.rows())).orElse(words.say(element.symbol()) + top), style);
    }

    Optional<TileArt> art(Element<?> element) {
        return TileArt.of(element, words);
    }

    private static String arrow(double degrees) {
        return String.valueOf(ARROWS.charAt(Math.floorMod(Math.round(degrees / 45), ARROWS.length())));
    }

    /** The name of the seat's team, if the game has teams. */
    AttributedString team(Seat seat) {
        if (teams.isEmpty()) {
            return AttributedString.EMPTY;
        }
        int team = seat.index() % teams.size();
        return Lines.of(teams.get(team), Styles.of(Colour.of(Seat.of(team))));
    }

    /** A spot's tokens. A stack is counted, and an arrow points to a token that stands off the middle. */
    AttributedString tokens(List<Token> tokens) {
        return tokens.isEmpty() ? AttributedString.EMPTY : Lines.concat(pawnSign(tokens.get(0)), signs(tokens));
    }

    /** The same without the sign for pawns. */
    AttributedString signs(List<Token> tokens) {
        List<AttributedString> signs = tokens.stream().map(this::placed).toList();
        List<AttributedString> stacks = new ArrayList<>();
        for (int first = 0, end = 0; first < signs.size(); first = end) {
            while (end < signs.size() && signs.get(end).equals(signs.get(first))) {
                end++;
            }
            if (end - first > MOST_WRITTEN_OUT) {
                stacks.add(Lines.concat(signs.get(first), Lines.of("×" + (end - first), Styles.of(tokens.get(first)))));
            } else {
                stacks.addAll(signs.subList(first, end));
            }
        }
        return Lines.join("", stacks);
    }

    private AttributedString placed(Token token) {
        String side = token.at()
                .filter(at -> Math.hypot(at.x() - 0.5, at.y() - 0.5) > 1 / 6.0)
                .map(at -> arrow(Math.toDegrees(Math.atan2(at.x() - 0.5, 0.5 - at.y()))))
                .orElse("");
        return Lines.concat(sign(token), Lines.of(side, Styles.of(token)));
    }

    /** A token as it stands on a board. It is in reverse video, which shows without colour too. */
    AttributedString token(Token token) {
        return Lines.concat(pawnSign(token), sign(token));
    }

    private static AttributedString pawnSign(Token token) {
        return Lines.of(token.shape() == Token.Shape.PAWN && !isOffered(token) ? PAWN : "", badge(token));
    }

    /** A dimmed token that can be chosen is not there yet: it shows where one can be put. */
    static boolean isOffered(Token token) {
        return token.emphasis() == Emphasis.DIMMED && !token.moves().isEmpty();
    }

    /** What tells a token from the others: its own symbol or label, or else its owner's mark. */
    AttributedString sign(Token token) {
        if (isOffered(token)) {
            return Lines.of("+", Styles.TYPED.bold());
        }
        String own = token.symbol().equals(Text.NONE)
                ? words.say(token.label())
                : symbol(token, Styles.PLAIN).toString();
        return Lines.of(own.isEmpty() ? token.owner().map(this::mark).orElse("") : own, badge(token));
    }

    static AttributedStyle badge(Token token) {
        return Styles.emphasised(Styles.of(token).inverse().bold(), token);
    }

    /** The players' initials if they are all different letters, and otherwise the alphabet. */
    private String mark(Seat seat) {
        List<Integer> initials = players.stream()
                .map(name -> name.toUpperCase(Locale.ROOT).codePointAt(0))
                .toList();
        boolean telling =
                initials.stream().distinct().filter(Character::isLetter).count() == players.size();
        int letter = IntStream.concat(IntStream.rangeClosed('A', 'Z'), IntStream.rangeClosed('a', 'z'))
                .toArray()[seat.index()];
        return Character.toString(telling && seat.index() < initials.size() ? initials.get(seat.index()) : letter);
    }
}
