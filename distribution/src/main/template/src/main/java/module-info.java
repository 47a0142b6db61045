module games.mygame {
    requires org.parlour.api;

    exports games.mygame;

    provides org.parlour.api.Game with
            games.mygame.MyGame;
}
