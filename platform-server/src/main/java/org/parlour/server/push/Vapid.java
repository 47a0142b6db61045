package org.parlour.server.push;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.spec.PKCS8EncodedKeySpec;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The key by which push services know this server: RFC 8292. */
record Vapid(String publicKey, PrivateKey privateKey) {
    /** The standard allows a day, which would leave no room for a clock that is off. */
    private static final Duration VALID = Duration.ofHours(12);

    /** A new key, as text to store. */
    static String generate() throws GeneralSecurityException {
        KeyPair keys = P256.generate();
        return Bytes.toBase64(P256.point(keys.getPublic())) + " "
                + Bytes.toBase64(keys.getPrivate().getEncoded());
    }

    static Vapid read(String stored) throws GeneralSecurityException {
        String[] halves = stored.split(" ", 2);
        return new Vapid(
                halves[0],
                KeyFactory.getInstance("EC").generatePrivate(new PKCS8EncodedKeySpec(Bytes.fromBase64(halves[1]))));
    }

    /** The header for a request to that subscription. */
    String authorization(PushSubscription to, Instant now) throws GeneralSecurityException {
        URI endpoint = URI.create(to.endpoint());
        ObjectNode claims = JsonNodeFactory.instance
                .objectNode()
                .put("aud", "https://" + PushServices.authority(endpoint))
                .put("exp", now.plus(VALID).getEpochSecond());
        Optional.ofNullable(to.site()).ifPresent(site -> claims.put("sub", site));
        String signed = Bytes.toBase64("{\"typ\":\"JWT\",\"alg\":\"ES256\"}".getBytes(UTF_8)) + "."
                + Bytes.toBase64(claims.toString().getBytes(UTF_8));
        Signature signature = Signature.getInstance("SHA256withECDSAinP1363Format");
        signature.initSign(privateKey);
        signature.update(signed.getBytes(UTF_8));
        return "vapid t=" + signed + "." + Bytes.toBase64(signature.sign()) + ", k=" + publicKey;
    }
}
