/** Sealed Bids: all seats choose at once, in secret. */
module org.parlour.examples.sealedbids {
    requires transitive org.parlour.api;

    exports org.parlour.examples.sealedbids;

    provides org.parlour.api.Game with
            org.parlour.examples.sealedbids.SealedBids;
}
