package org.parlour.server.hall;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.Optional;
import org.parlour.api.Seat;
import org.parlour.server.store.Row;

/** Things that cannot be guessed. */
final class Tokens {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final Base64.Encoder TEXT = Base64.getUrlEncoder().withoutPadding();

    private Tokens() {}

    static String matchId() {
        return random(16);
    }

    static String token() {
        return random(32);
    }

    static long seed() {
        return RANDOM.nextLong();
    }

    /** A token is long and random, so a quick hash with no salt is enough. */
    static String hash(String token) {
        try {
            return TEXT.encodeToString(
                    MessageDigest.getInstance("SHA-256").digest(token.getBytes(StandardCharsets.UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The seat that the token proves. Hashes are compared, so the time taken says nothing of any token. */
    static Optional<Seat> seat(Row row, String token) {
        String hash = hash(token);
        for (int index = 0; index < row.chairs().size(); index++) {
            if (hash.equals(row.chairs().get(index).tokenHash())) {
                return Optional.of(Seat.of(index));
            }
        }
        return Optional.empty();
    }

    private static String random(int bytes) {
        byte[] random = new byte[bytes];
        RANDOM.nextBytes(random);
        return TEXT.encodeToString(random);
    }
}
