import org.jspecify.annotations.NullMarked;

/** A Swing front end for Snakes and Ladders. */
@NullMarked
module org.parlour.examples.swing {
    requires static org.jspecify;
    requires java.desktop;
    requires org.parlour.engine;
    requires org.parlour.games.snakes;
}
