package org.parlour.launcher.cli;

import picocli.CommandLine.IVersionProvider;

/** What {@code --version} prints. */
public final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
        return new String[] {
            "Parlour " + Version.class.getModule().getDescriptor().rawVersion().orElseThrow()
        };
    }
}
