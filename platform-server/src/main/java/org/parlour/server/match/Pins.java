package org.parlour.server.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import org.parlour.engine.input.Limit;
import org.parlour.server.plugins.Threads;
import org.parlour.server.problem.Code;

/** Hashes and checks pins. That is slow on purpose, so it has a few threads of its own and never holds up a match. */
final class Pins implements AutoCloseable {
    private static final int SHORTEST = 6;

    /** OWASP's figure for PBKDF2 with SHA-512. A hash names its own, so this may be raised. */
    private static final int ITERATIONS = 210_000;

    private static final int HASH_BITS = 256;
    private static final int THREADS = Math.max(1, Runtime.getRuntime().availableProcessors() / 4);

    private final ThreadPoolExecutor threads = new ThreadPoolExecutor(
            THREADS,
            THREADS,
            0,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>((int) Limit.WAITING_PINS.most()),
            Threads.named("pin"));

    /** Keyboards differ in width and in the space that they add after a word. Case counts. */
    static String tidy(String typed) {
        String pin = typed.strip();
        if (Limit.PIN_TEXT.isExceededBy(pin.codePointCount(0, pin.length()))) {
            throw Code.LARGE.because("pin.long", Limit.PIN_TEXT.notice());
        }
        return Normalizer.normalize(pin, Normalizer.Form.NFKC).strip();
    }

    /** Refuses a pin that may not be set. */
    static String tidyNew(String typed) {
        String pin = tidy(typed);
        if (pin.codePointCount(0, pin.length()) < SHORTEST) {
            throw Code.MALFORMED.because("pin.short", SHORTEST);
        }
        return pin;
    }

    /** Does work that calls {@link #hash} or {@link #matches}, in its turn, or refuses if too much is waiting. */
    <T> CompletableFuture<T> inTurn(Supplier<T> work) {
        try {
            return CompletableFuture.supplyAsync(work, threads);
        } catch (RejectedExecutionException e) {
            throw Code.UNAVAILABLE.because("pin.busy", Limit.WAITING_PINS.notice());
        }
    }

    static String hash(String pin) {
        return hash(pin, ITERATIONS, Tokens.id());
    }

    static boolean matches(String pin, String hash) {
        String[] parts = hash.split(":", -1);
        return pin.length() >= SHORTEST
                && MessageDigest.isEqual(
                        hash(pin, Integer.parseInt(parts[1]), parts[2]).getBytes(UTF_8), hash.getBytes(UTF_8));
    }

    private static String hash(String pin, int iterations, String salt) {
        try {
            byte[] hash = SecretKeyFactory.getInstance("PBKDF2WithHmacSHA512")
                    .generateSecret(new PBEKeySpec(pin.toCharArray(), salt.getBytes(UTF_8), iterations, HASH_BITS))
                    .getEncoded();
            return "pbkdf2-sha512:" + iterations + ":" + salt + ":"
                    + HexFormat.of().formatHex(hash);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
