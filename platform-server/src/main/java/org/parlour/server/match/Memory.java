package org.parlour.server.match;

import org.parlour.host.plugins.Catalog;
import org.parlour.server.plugins.PluginFault;

/** What a server knows of a match between two requests. It is only a cache, and is never ahead of storage. */
sealed interface Memory permits LoadedMatch, Memory.Nothing, Memory.Outdated, Memory.Fault {
    /** The match has to be read and replayed. */
    record Nothing() implements Memory {}

    /** Another server has added to the journal, and this copy can catch up. */
    record Outdated(LoadedMatch match) implements Memory {}

    /** The rules failed, with these plugins installed. That is yet to be stored. */
    record Fault(PluginFault fault, Catalog plugins) implements Memory {}
}
