package org.parlour.engine.bots;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.parlour.api.Game;
import org.parlour.engine.features.Vocabulary;
import org.parlour.engine.model.Fit;
import org.parlour.engine.model.ModelFile;
import org.parlour.engine.model.Trained;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.Message;
import org.parlour.engine.text.Words;

/** Finds each game's model when it is first wanted: one that was given, or else the one in the game's jar. */
final class Models {
    /** A file, with the name by which a warning calls it. */
    @SuppressWarnings("ArrayRecordComponent") // They are not compared.
    record Source(String name, byte[] bytes) {}

    /** With a warning for each file that was left aside. */
    record Found(Optional<Trained> trained, List<Message> warnings) {}

    private final Map<String, Source> given;
    private final Map<Game, Found> found = new ConcurrentHashMap<>();

    Models(Map<String, Source> given) {
        this.given = given;
    }

    Models with(String game, Source source) {
        Map<String, Source> more = new HashMap<>(given);
        more.putIfAbsent(game, source);
        return new Models(more);
    }

    boolean isGiven(Game game) {
        return given.containsKey(game.info().id());
    }

    /** Whether there is a file, good or not. It reads none, and runs none of the rules. */
    boolean exists(Game game) {
        return isGiven(game)
                || game.getClass().getResource("/" + pathInJar(game.info().id())) != null;
    }

    /** It plays a few moves of the game, holding no lock, since rules can hang. */
    Found of(Game game) {
        Found known = found.get(game);
        if (known == null) {
            known = find(game);
            found.put(game, known);
        }
        return known;
    }

    private Found find(Game game) {
        String id = game.info().id();
        List<Message> warnings = new ArrayList<>();
        for (Source source : sources(game)) {
            Optional<Trained> trained =
                    ModelFile.read(source.bytes()).map(model -> new Trained(model, game.info(), new Vocabulary()));
            if (trained.isPresent() && fits(game, trained.get())) {
                return new Found(trained, warnings);
            }
            warnings.add(Words.engine()
                    .message(
                            trained.isEmpty() ? "parlour.model.damaged" : "parlour.model.other-rules",
                            source.name(),
                            id));
        }
        return new Found(Optional.empty(), warnings);
    }

    private static boolean fits(Game game, Trained trained) {
        try {
            // A model from a very short training knows little even of its own rules.
            return trained.model().game().equals(game.info().id())
                    && (Fit.isFamiliar(game, trained) || trained.model().fingerprint() == Fit.fingerprint(game));
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
            // Not the model's fault: a match that meets it will report it.
            return true;
        }
    }

    private List<Source> sources(Game game) {
        String id = game.info().id();
        List<Source> sources = new ArrayList<>();
        Optional.ofNullable(given.get(id)).ifPresent(sources::add);
        Folder.of(game).bytes(id + ModelFile.ENDING).ifPresent(bytes -> sources.add(new Source(pathInJar(id), bytes)));
        return sources;
    }

    private static String pathInJar(String game) {
        return Folder.pathInJar(game) + game + ModelFile.ENDING;
    }
}
