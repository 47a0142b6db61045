module lanterns {
    requires transitive org.parlour.api;

    exports lanterns;

    provides org.parlour.api.Game with
            lanterns.Lanterns;
    provides org.parlour.api.Bot with
            lanterns.Greedy;
}
