import org.jspecify.annotations.NullMarked;

/** A Swing front end for every game. */
@NullMarked
module org.parlour.examples.swing {
    requires static org.jspecify;
    requires java.desktop;
    requires org.parlour.host;
}
