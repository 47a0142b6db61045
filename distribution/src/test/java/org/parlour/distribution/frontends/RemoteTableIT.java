package org.parlour.distribution.frontends;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.parlour.distribution.Parlour;
import org.parlour.distribution.Server;
import org.parlour.table.GameTable;
import org.parlour.table.RemoteTable;
import org.parlour.table.TableSetup;

class RemoteTableIT extends TableContract {
    Server server;
    private String address;

    @BeforeAll
    void serve() throws IOException {
        server = launch(0).ready();
        address = server.address().toString();
    }

    @AfterAll
    void stop() {
        server.close();
    }

    Server launch(int port) throws IOException {
        return Server.launch(
                Parlour.parlour(
                        "serve", "--port", port, "--db", folder.resolve("db"), "--plugins", plugins, "--no-rate-limit"),
                folder.resolve("log"));
    }

    @Override
    List<GameTable> open(String game, TableSetup setup) {
        RemoteTable host = RemoteTable.create(address, game, setup.person("Ann").guest());
        return List.of(host, RemoteTable.join(host.snapshot().invitation().orElseThrow(), "Bob", Locale.ENGLISH));
    }
}
