package org.parlour.table;

import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.parlour.engine.input.Spelling;

/**
 * An address of a match, as the browser client writes it.
 *
 * @param server with no slash at its end
 * @param token of a seat
 * @param watches whether it was made for spectators
 */
record MatchLink(
        String server,
        String id,
        @Nullable String token,
        @Nullable String invitation,
        boolean watches) {
    /** It is looked for in the text, since a pasted link brings quotes, brackets and full stops along. */
    private static final Pattern LINK = Pattern.compile(
            "((?i:https?://)?[\\w\\[][\\w.:/~%\\[\\]-]{0,999}+)(?:\\?[^#\\s]{0,999}+)?#/(match|watch|replay|seat)/([\\w-]+)(?:/([\\w.~-]*[\\w-]))?");

    static MatchLink of(String server, String id, @Nullable String token) {
        return new MatchLink(server, id, token, null, false);
    }

    static MatchLink parse(String typed) {
        Matcher link = LINK.matcher(Normalizer.normalize(typed, Normalizer.Form.NFKC));
        if (!link.find()) {
            throw AbstractTable.WORDS.refuse("table.link", Spelling.echo(typed));
        }
        String kind = link.group(2);
        return new MatchLink(
                server(link.group(1)),
                link.group(3),
                kind.equals("seat") ? link.group(4) : null,
                kind.equals("match") ? link.group(4) : null,
                kind.equals("watch"));
    }

    /** A server's address in its usual form. */
    static String server(String typed) {
        String address = typed.strip().replaceFirst("(/index\\.html|/*(#.*)?)$", "");
        return address.matches("(?i)https?://.*") ? address : "http://" + address;
    }

    /** Of the match in the HTTP API. */
    String path() {
        return "/api/matches/" + id;
    }

    String inviting(@Nullable String secret) {
        return server + "/#/match/" + id + (secret == null ? "" : "/" + secret);
    }

    @Override
    public String toString() {
        return token == null ? server + "/#/watch/" + id : server + "/#/seat/" + id + "/" + token;
    }
}
