package org.parlour.launcher.cli;

import picocli.CommandLine.IVersionProvider;

/** What {@code --version} prints. */
public final class VersionProvider implements IVersionProvider {
    @Override
    public String[] getVersion() {
        return new String[] {
            "Parlour "
                    + VersionProvider.class
                            .getModule()
                            .getDescriptor()
                            .rawVersion()
                            .orElseThrow()
        };
    }
}
