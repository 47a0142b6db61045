package org.parlour.server.push;

import java.security.GeneralSecurityException;
import org.jspecify.annotations.Nullable;

/**
 * Where and how to reach one browser, as its Push API says. Servers store it as JSON, so its components must keep their names.
 *
 * @param site the page's origin, if that has HTTPS. Apple's service wants it as the sender's contact
 */
public record PushSubscription(
        String endpoint,
        String p256dh,
        String auth,
        @Nullable String site) {
    private static final int AUTH_BYTES = 16;

    /** Whether its keys are of the right length, and the public one is a point. */
    public boolean hasUsableKeys() {
        try {
            byte[] point = Bytes.fromBase64(p256dh);
            return point.length == P256.POINT_BYTES
                    && Bytes.fromBase64(auth).length == AUTH_BYTES
                    && P256.agree(P256.generate(), point).length > 0;
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            return false;
        }
    }
}
