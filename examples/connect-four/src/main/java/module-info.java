/** Connect Four, written for speed. */
module org.parlour.examples.connectfour {
    requires transitive org.parlour.api;

    exports org.parlour.examples.connectfour;

    provides org.parlour.api.Game with
            org.parlour.examples.connectfour.ConnectFour;
}
