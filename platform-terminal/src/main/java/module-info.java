import org.jspecify.annotations.NullMarked;

/** Draws any game as lines of styled text. Start at {@link org.parlour.terminal.MatchRenderer}. */
@NullMarked
module org.parlour.terminal {
    requires static org.jspecify;
    requires transitive org.jline.terminal;
    requires transitive org.parlour.table;
    requires tools.jackson.databind;

    exports org.parlour.terminal;
    exports org.parlour.terminal.draw to
            org.parlour.launcher;
}
