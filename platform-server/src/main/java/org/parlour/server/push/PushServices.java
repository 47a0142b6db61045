package org.parlour.server.push;

import static org.parlour.server.problem.Problem.WORDS;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.text.InputException;

/**
 * The hosts that notices may be sent to. A subscription's address is a stranger's choice, and could otherwise name any machine.
 *
 * @param hosts each a name, perhaps with a port. {@code *.} before it stands for any of its subdomains
 */
public record PushServices(List<String> hosts) {
    /** Those of Chrome and its relatives, Firefox, Safari and Edge. */
    public static final PushServices USUAL = new PushServices(
            List.of("fcm.googleapis.com", "*.push.services.mozilla.com", "*.push.apple.com", "*.notify.windows.com"));

    private static final Pattern HOST = Pattern.compile("(\\*\\.)?[a-z0-9][a-z0-9.-]*(:[0-9]{1,5})?");
    private static final int HTTPS_PORT = 443;

    /** The hosts as an operator types them. It throws an {@link InputException} for what is none. */
    public static PushServices of(List<String> typed) {
        List<String> hosts = typed.stream()
                .map(host -> Spelling.tidy(host).replaceAll("^https://|(:443)?/?$", ""))
                .toList();
        hosts.stream().filter(host -> !HOST.matcher(host).matches()).findFirst().ifPresent(host -> {
            throw WORDS.refuse("push.host", Spelling.echo(host));
        });
        return new PushServices(hosts);
    }

    /** It looks only at the text, and makes no connection. */
    public boolean allows(String endpoint) {
        try {
            URI address = new URI(endpoint);
            if (!"https".equalsIgnoreCase(address.getScheme())
                    || address.getHost() == null
                    || address.getRawUserInfo() != null) {
                return false;
            }
            String authority = authority(address);
            return hosts.stream()
                    .anyMatch(host ->
                            host.startsWith("*.") ? authority.endsWith(host.substring(1)) : authority.equals(host));
        } catch (URISyntaxException e) {
            return false;
        }
    }

    /** The host, with its port unless that is the usual one. */
    static String authority(URI address) {
        int port = address.getPort();
        return address.getHost().toLowerCase(Locale.ROOT) + (port < 0 || port == HTTPS_PORT ? "" : ":" + port);
    }
}
