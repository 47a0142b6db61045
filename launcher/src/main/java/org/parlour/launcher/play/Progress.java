package org.parlour.launcher.play;

/** What a typed line did to the {@link Wait}. */
enum Progress {
    WAITING,
    MOVED_ON,
    LEAVING
}
