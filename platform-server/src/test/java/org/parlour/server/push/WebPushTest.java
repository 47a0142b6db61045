package org.parlour.server.push;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.PublicKey;
import java.security.interfaces.ECPublicKey;
import java.security.spec.ECPrivateKeySpec;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.engine.text.InputException;

/** None of these makes a connection. */
class WebPushTest {
    @Test
    void theWorkedExampleOfRfc8291() throws GeneralSecurityException {
        PublicKey sender = P256.publicKey(Bytes.fromBase64(
                "BP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A8"));
        BigInteger secret = new BigInteger(1, Bytes.fromBase64("yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw"));
        KeyPair own = new KeyPair(
                sender,
                KeyFactory.getInstance("EC")
                        .generatePrivate(new ECPrivateKeySpec(secret, ((ECPublicKey) sender).getParams())));
        PushSubscription to = new PushSubscription(
                "",
                "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",
                "BTBZMqHH6r4Tts7J_aSIgg",
                null);

        byte[] body = Encryption.encrypt(
                "When I grow up, I want to be a watermelon".getBytes(UTF_8),
                to,
                own,
                Bytes.fromBase64("DGv6ra1nlYgDCS1FRnbzlw"));

        assertThat(Bytes.toBase64(body))
                .isEqualTo(
                        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_"
                                + "yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN");
        assertThat(to.hasUsableKeys()).isTrue();
        assertThat(new PushSubscription("", to.p256dh().replace("BCVx", "BCVy"), to.auth(), null).hasUsableKeys())
                .as("off the curve")
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://fcm.googleapis.com/fcm/send/a:b",
                "https://FCM.googleapis.com:443/wp/a",
                "https://updates.push.services.mozilla.com/wpush/v2/a",
                "https://web.push.apple.com/a",
                "https://wns2-db5p.notify.windows.com/w/?token=a%2b"
            })
    void theBrowsersServicesAreAllowed(String endpoint) {
        assertThat(PushServices.USUAL.allows(endpoint)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "http://fcm.googleapis.com/a",
                "https://fcm.googleapis.com:8443/a",
                "https://web.push.apple.com:8443/a",
                "https://fcm.googleapis.com.example.org/a",
                "https://fcm.googleapis.com@example.org/a",
                "https://a@fcm.googleapis.com/a",
                "https://example.org#.push.apple.com",
                "https://example.org\\.push.apple.com/",
                "https://notpush.apple.com/a",
                "https://storage.googleapis.com/a",
                "https://127.0.0.1/a",
                "https://[::1]/a",
                "https:///a",
                "fcm.googleapis.com",
                ""
            })
    void nothingElseIs(String endpoint) {
        assertThat(PushServices.USUAL.allows(endpoint)).isFalse();
    }

    @Test
    void anOperatorsListTakesThePlaceOfTheUsualOne() {
        PushServices own = PushServices.of(List.of(" HTTPS://Push.Example.org/", "*.example.net:8443"));

        assertThat(List.of("https://push.example.org/a", "https://eu.example.net:8443/a"))
                .allMatch(own::allows);
        assertThat(List.of("https://fcm.googleapis.com/a", "https://eu.example.net/a"))
                .noneMatch(own::allows);
        assertThatThrownBy(() -> PushServices.of(List.of("*"))).isInstanceOf(InputException.class);
    }
}
