package org.parlour.api.script;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Setup;
import org.parlour.api.SetupException;
import org.parlour.api.State;

/** A game whose rules are a {@link Script}. It has secrets if its zones do. */
public abstract class ScriptedGame implements Game {
    private final Info declared;
    private final Function<Setup, Script> rules;
    private volatile @Nullable Info info;

    /** A game with this info, whose script is made by a constructor such as {@code Rules::new}. */
    protected ScriptedGame(Info info, Function<Setup, Script> rules) {
        this.declared = info;
        this.rules = rules;
    }

    @Override
    public final Info info() {
        Info known = info;
        if (known == null) {
            known = TrialSetup.all(declared).anyMatch(this::hasSecrets) ? declared.withSecrets() : declared;
            info = known;
        }
        return known;
    }

    @Override
    public final State<Move> start(Setup setup, Context context) {
        Script script = rules.apply(setup);
        if (!info().hasSecrets() && script.runner.store.hasSecrets()) {
            throw new IllegalStateException(
                    "The game has hidden zones only with some options together. Add withSecrets() to its Info");
        }
        return ScriptState.start(script, () -> rules.apply(setup), context);
    }

    private boolean hasSecrets(Setup setup) {
        try {
            return rules.apply(setup).runner.store.hasSecrets();
        } catch (SetupException e) {
            return false;
        }
    }
}
