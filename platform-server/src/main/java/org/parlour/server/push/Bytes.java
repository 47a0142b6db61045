package org.parlour.server.push;

import java.io.ByteArrayOutputStream;
import java.util.Base64;
import java.util.stream.Stream;

final class Bytes {
    private Bytes() {}

    static byte[] join(byte[]... parts) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        Stream.of(parts).forEach(all::writeBytes);
        return all.toByteArray();
    }

    static String toBase64(byte[] bytes) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }

    static byte[] fromBase64(String text) {
        return Base64.getUrlDecoder().decode(text);
    }
}
