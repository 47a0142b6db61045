package org.parlour.api.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.parlour.api.Seat;
import org.parlour.api.Text;

/** What is in one cell of a {@link Grid} or a {@link Table}, on one place of a {@link GameMap}, or in a panel's counter. */
public final class Spot extends Element<Spot> {
    private final List<Token> tokens;

    private Spot(Look look, List<Token> tokens) {
        super(look);
        this.tokens = tokens;
    }

    /** A spot with nothing on it. */
    public static Spot empty() {
        return new Spot(Look.BLANK, List.of());
    }

    /** A spot with a label. */
    public static Spot of(Text label) {
        return empty().label(label);
    }

    /** A spot with one of the seat's discs on it, bearing a symbol such as {@code X}. */
    public static Spot token(Seat owner, String symbol) {
        return empty().holding(Token.disc(owner).symbol(Text.plain(symbol)));
    }

    /** This spot with one more token on it. */
    public Spot holding(Token token) {
        List<Token> all = new ArrayList<>(tokens);
        all.add(token);
        return new Spot(look, List.copyOf(all));
    }

    /** The tokens on it. */
    public List<Token> tokens() {
        return tokens;
    }

    @Override
    Spot with(Look look) {
        return new Spot(look, tokens);
    }

    @Override
    List<Object> content() {
        return List.of(tokens);
    }

    Spot mapTokens(UnaryOperator<Token> change) {
        return new Spot(look, List.of(tokens.stream().map(change).toArray(Token[]::new)));
    }

    /** The spots, each followed by its tokens. */
    static List<Element<?>> withTokens(Iterable<Spot> spots) {
        List<Element<?>> elements = new ArrayList<>();
        for (Spot spot : spots) {
            elements.add(spot);
            elements.addAll(spot.tokens);
        }
        return List.copyOf(elements);
    }
}
