package org.parlour.server.push;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PublicKey;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.HexFormat;
import javax.crypto.KeyAgreement;

/** Keys on the curve P-256. Web Push writes a public one as an uncompressed point of 65 bytes. */
final class P256 {
    static final int POINT_BYTES = 65;

    /** What comes before the point in Java's own encoding. */
    private static final byte[] X509_HEAD =
            HexFormat.of().parseHex("3059301306072a8648ce3d020106082a8648ce3d030107034200");

    private P256() {}

    static KeyPair generate() throws GeneralSecurityException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
        generator.initialize(new ECGenParameterSpec("secp256r1"));
        return generator.generateKeyPair();
    }

    static byte[] point(PublicKey key) {
        return Arrays.copyOfRange(key.getEncoded(), X509_HEAD.length, X509_HEAD.length + POINT_BYTES);
    }

    static PublicKey publicKey(byte[] point) throws GeneralSecurityException {
        return KeyFactory.getInstance("EC").generatePublic(new X509EncodedKeySpec(Bytes.join(X509_HEAD, point)));
    }

    /** The shared secret. Java refuses a point that is not on the curve. */
    static byte[] agree(KeyPair own, byte[] otherPoint) throws GeneralSecurityException {
        KeyAgreement agreement = KeyAgreement.getInstance("ECDH");
        agreement.init(own.getPrivate());
        agreement.doPhase(publicKey(otherPoint), true);
        return agreement.generateSecret();
    }
}
