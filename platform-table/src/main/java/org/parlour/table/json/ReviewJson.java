package org.parlour.table.json;

import org.parlour.api.Text;
import org.parlour.engine.review.Review;
import org.parlour.engine.text.Words;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A review, as the command and the server give it. */
public final class ReviewJson {
    private static final double THOUSAND = 1000;

    private ReviewJson() {}

    /** The words name the players. */
    public static ObjectNode of(Review review, Words words) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        ArrayNode chances = json.putArray("chances");
        review.chances().forEach(row -> row.stream().map(ReviewJson::rounded).forEach(chances.addArray()::add));
        ArrayNode mistakes = json.putArray("mistakes");
        for (Review.Mistake mistake : review.mistakes()) {
            mistakes.addObject()
                    .put("step", mistake.step())
                    .put("player", words.say(Text.plain(mistake.seat())))
                    .put("move", mistake.move().text())
                    .put("better", mistake.better().text())
                    .put("lost", rounded(mistake.lost()))
                    .put("moveLabel", words.say(mistake.move().label()))
                    .put("betterLabel", words.say(mistake.better().label()));
        }
        ArrayNode luck = json.putArray("luck");
        review.luck()
                .forEach(swing -> luck.addObject()
                        .put("step", swing.step())
                        .put("player", words.say(Text.plain(swing.seat())))
                        .put("change", rounded(swing.change())));
        return json;
    }

    private static double rounded(double share) {
        return Math.round(share * THOUSAND) / THOUSAND;
    }
}
