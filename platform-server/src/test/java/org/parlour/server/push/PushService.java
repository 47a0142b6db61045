package org.parlour.server.push;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyStore;
import java.security.Signature;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.Cipher;
import javax.crypto.Mac;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A push service on loopback, with the browser behind it. While it runs, this JVM trusts its certificate. */
public final class PushService implements AutoCloseable {
    public record Received(String path, Headers headers, JsonNode message) {}

    public final List<Received> received = new CopyOnWriteArrayList<>();

    /** The statuses to answer with before 201. 0 keeps the request waiting until the service closes. */
    public final Deque<Integer> answers = new ConcurrentLinkedDeque<>();

    private static final byte[] AUTH = "sixteen bytes...".getBytes(UTF_8);
    private static SSLContext shared;

    private final SSLContext usual = SSLContext.getDefault();
    private final KeyPair browser = P256.generate();
    private final HttpsServer server =
            HttpsServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

    public PushService(Path folder) throws Exception {
        SSLContext tls = certified(folder);
        SSLContext.setDefault(tls);
        server.setHttpsConfigurator(new HttpsConfigurator(tls));
        server.createContext("/", this::receive);
        server.start();
    }

    public String host() {
        return "127.0.0.1:" + server.getAddress().getPort();
    }

    /** As a browser's {@code PushSubscription.toJSON()}. */
    public String subscription(String device) {
        return "{'endpoint': 'https://%s/%s', 'expirationTime': null, 'keys': {'p256dh': '%s', 'auth': '%s'}}"
                .formatted(host(), device, Bytes.toBase64(P256.point(browser.getPublic())), Bytes.toBase64(AUTH));
    }

    /** The claims of a request's token, which must be signed with that key. */
    public static JsonNode claims(Received request, String key) throws GeneralSecurityException {
        Matcher header = Pattern.compile("vapid t=([^.]+\\.([^.]+))\\.([^,]+), k=(.+)")
                .matcher(request.headers().getFirst("Authorization"));
        assertThat(header.matches()).isTrue();
        assertThat(header.group(4)).isEqualTo(key);
        Signature signature = Signature.getInstance("SHA256withECDSAinP1363Format");
        signature.initVerify(P256.publicKey(Bytes.fromBase64(key)));
        signature.update(header.group(1).getBytes(UTF_8));
        assertThat(signature.verify(Bytes.fromBase64(header.group(3)))).isTrue();
        return JsonMapper.shared().readTree(Bytes.fromBase64(header.group(2)));
    }

    @Override
    public void close() {
        server.stop(0);
        SSLContext.setDefault(usual);
    }

    private void receive(HttpExchange exchange) throws IOException {
        int status = Objects.requireNonNullElse(answers.poll(), 201);
        received.add(new Received(
                exchange.getRequestURI().getPath(),
                exchange.getRequestHeaders(),
                decrypt(exchange.getRequestBody().readAllBytes())));
        if (status > 0) {
            exchange.getResponseHeaders().add("Retry-After", "120");
            exchange.getResponseHeaders().add("Location", "https://" + host() + "/elsewhere");
            exchange.sendResponseHeaders(status, -1);
            exchange.close();
        }
    }

    private JsonNode decrypt(byte[] body) throws IOException {
        try {
            byte[] sender = Arrays.copyOfRange(body, 21, 86);
            byte[] info = Bytes.join(
                    "WebPush: info\0".getBytes(UTF_8), P256.point(browser.getPublic()), sender, new byte[] {1});
            byte[] key = hmac(Arrays.copyOf(body, 16), hmac(hmac(AUTH, P256.agree(browser, sender)), info));
            Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
            cipher.init(
                    Cipher.DECRYPT_MODE,
                    new SecretKeySpec(hmac(key, "Content-Encoding: aes128gcm\0\1".getBytes(UTF_8)), 0, 16, "AES"),
                    new GCMParameterSpec(128, hmac(key, "Content-Encoding: nonce\0\1".getBytes(UTF_8)), 0, 12));
            byte[] padded = cipher.doFinal(body, 86, body.length - 86);
            return JsonMapper.shared().readTree(Arrays.copyOf(padded, padded.length - 1));
        } catch (GeneralSecurityException e) {
            throw new IOException(e);
        }
    }

    private static byte[] hmac(byte[] key, byte[] data) throws GeneralSecurityException {
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(key, "HmacSHA256"));
        return mac.doFinal(data);
    }

    /** Making a certificate takes a second, so all tests share one. */
    private static synchronized SSLContext certified(Path folder) throws Exception {
        shared = shared == null ? selfSigned(folder.resolve("keys.p12")) : shared;
        return shared;
    }

    private static SSLContext selfSigned(Path file) throws Exception {
        Process keytool = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "keytool")
                                .toString(),
                        "-genkeypair",
                        "-keyalg",
                        "EC",
                        "-dname",
                        "CN=push",
                        "-ext",
                        "san=ip:127.0.0.1",
                        "-storepass",
                        "secret",
                        "-keystore",
                        file.toString())
                .start();
        assertThat(keytool.waitFor()).isZero();
        KeyStore keys = KeyStore.getInstance(file.toFile(), "secret".toCharArray());
        KeyManagerFactory own = KeyManagerFactory.getInstance("PKIX");
        own.init(keys, "secret".toCharArray());
        TrustManagerFactory trusted = TrustManagerFactory.getInstance("PKIX");
        trusted.init(keys);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(own.getKeyManagers(), trusted.getTrustManagers(), null);
        return context;
    }
}
