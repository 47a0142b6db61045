package org.parlour.launcher.serve;

import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.parlour.engine.text.Words;
import org.parlour.host.plugins.Catalog;
import org.parlour.host.plugins.PluginWatcher;
import org.parlour.launcher.cli.CommonOptions;
import org.parlour.server.ParlourServer;
import org.parlour.server.ServerOptions;
import org.parlour.terminal.draw.Printable;

/** Runs a server. It is apart from the command, which picocli also inspects when the server's jars are not loaded. */
record ServerRunner(CommonOptions common, Words words) {
    /** Only a signal ends it. */
    void run(ServerOptions options) throws InterruptedException {
        Logging.configure();
        try (PluginWatcher plugins = PluginWatcher.start(common.folders(), this::announce)) {
            warn(plugins.catalog());
            ParlourServer server = ParlourServer.start(options, plugins::catalog);
            Runtime.getRuntime().addShutdownHook(new Thread(server::close, "parlour-stop"));
            System.out.println(words.say("serve.address", server.address()));
            for (String address : NetworkAddresses.addresses(server.address())) {
                System.out.println(words.say("serve.network", address));
            }
            System.out.println(Printable.of(words.say("serve.storage", server.storage())));
            new CountDownLatch(1).await();
        }
    }

    private void announce(Catalog catalog) {
        warn(catalog);
        List<String> ids =
                catalog.games().stream().map(game -> game.info().id()).toList();
        System.out.println(words.say("serve.games", ids));
    }

    private void warn(Catalog catalog) {
        common.warn(catalog.warnings());
        // Trying a model plays a few moves of its game, which must not hold the server up.
        Thread models = new Thread(
                () -> catalog.games().forEach(game -> common.warn(catalog.bots().warnings(game))), "models");
        models.setDaemon(true);
        models.start();
    }
}
