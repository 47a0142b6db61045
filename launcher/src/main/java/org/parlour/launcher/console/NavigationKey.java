package org.parlour.launcher.console;

import org.jline.keymap.KeyMap;

/** A key that steps through something, and what terminals send for it in either of their cursor modes. */
public enum NavigationKey {
    BACK,
    FORWARD,
    FAR_BACK,
    FAR_FORWARD,
    FIRST,
    LAST,
    NEXT,
    QUIT,
    OTHER;

    static KeyMap<NavigationKey> bindings() {
        KeyMap<NavigationKey> keys = new KeyMap<>();
        keys.bind(BACK, "\033[D", "\033OD", "h", "b", KeyMap.del());
        keys.bind(FORWARD, "\033[C", "\033OC", "l", " ", "\r", "\n");
        keys.bind(FAR_BACK, "\033[A", "\033OA", "\033[5~", "k");
        keys.bind(FAR_FORWARD, "\033[B", "\033OB", "\033[6~", "j");
        keys.bind(FIRST, "\033[H", "\033OH", "\033[1~", "g");
        keys.bind(LAST, "\033[F", "\033OF", "\033[4~", "G");
        keys.bind(NEXT, "n", "N");
        keys.bind(QUIT, "q", "Q", KeyMap.ctrl('C'), KeyMap.ctrl('D'));
        keys.setNomatch(OTHER);
        keys.setUnicode(OTHER);
        return keys;
    }
}
