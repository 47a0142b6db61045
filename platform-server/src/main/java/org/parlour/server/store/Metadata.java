package org.parlour.server.store;

/**
 * What is kept beside a match's journal, since it changes with no new entry.
 *
 * @param presence when each person was last there
 * @param devices the push subscriptions, and what each has been told
 * @param expires when the match may be deleted as unused, or 0 for never
 */
public record Metadata(String presence, String devices, long expires) {
    public static final Metadata NONE = new Metadata("", "", 0);
}
