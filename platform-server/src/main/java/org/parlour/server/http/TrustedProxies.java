package org.parlour.server.http;

import static org.parlour.server.problem.Problem.WORDS;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.util.InetAddressSet;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.text.InputException;

/** The proxies whose {@code X-Forwarded-For} is believed. */
public final class TrustedProxies {
    /** IPv4, perhaps with a port; or IPv6, bare or in brackets and perhaps with a port. */
    private static final Pattern ADDRESS = Pattern.compile(
            "([0-9.]+)(?::[0-9]+)?|\\[([0-9a-f.:]+)](?::[0-9]+)?|([0-9a-f.:]+)", Pattern.CASE_INSENSITIVE);

    private final InetAddressSet proxies = new InetAddressSet();

    /** Takes addresses, or networks such as {@code 10.0.0.0/8}, and throws an {@link InputException} for anything else. */
    public TrustedProxies(List<String> typed) {
        for (String proxy : typed) {
            String[] parts = Spelling.tidy(proxy).split("/", 2);
            try {
                if (parts[0].equals("localhost")) {
                    proxies.addAll(List.of("127.0.0.1", "::1"));
                } else {
                    proxies.add(literal(parts[0])
                                    .orElseThrow(IllegalArgumentException::new)
                                    .getHostAddress()
                            + (parts.length > 1 ? "/" + parts[1] : ""));
                }
            } catch (IllegalArgumentException e) {
                throw WORDS.refuse("proxy.bad", Spelling.echo(proxy));
            }
        }
    }

    /** Each proxy adds its peer at the end, and a client may have written anything before. So it is read backwards, for as long as the writer is trusted. */
    InetAddress client(InetAddress peer, List<String> forwardedFor) {
        String[] hops = String.join(",", forwardedFor).split(",", -1);
        InetAddress client = peer;
        for (int index = hops.length - 1; index >= 0 && proxies.test(client); index--) {
            Optional<InetAddress> named = literal(hops[index].strip());
            if (named.isEmpty()) {
                break;
            }
            client = named.get();
        }
        return client;
    }

    /** In brackets, Java never takes it for a name to look up. */
    private static Optional<InetAddress> literal(String text) {
        Matcher address = ADDRESS.matcher(text);
        if (!address.matches()) {
            return Optional.empty();
        }
        String six = address.group(1) != null
                ? "::ffff:" + address.group(1)
                : Objects.requireNonNullElse(address.group(2), address.group(3));
        try {
            return six.contains(":") ? Optional.of(InetAddress.getByName("[" + six + "]")) : Optional.empty();
        } catch (UnknownHostException e) {
            return Optional.empty();
        }
    }
}
