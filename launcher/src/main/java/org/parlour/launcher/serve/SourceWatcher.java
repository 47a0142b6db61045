package org.parlour.launcher.serve;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.parlour.api.Game;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;
import org.parlour.engine.text.Words;
import org.parlour.host.build.Packer;
import org.parlour.host.build.Source;
import org.parlour.host.plugins.Catalog;
import org.parlour.launcher.authoring.CheckCommand;
import org.parlour.launcher.cli.CommonOptions;
import org.parlour.server.ParlourServer;
import org.parlour.server.ServerOptions;
import org.parlour.server.playtest.GameProject;
import org.parlour.testkit.Checks;
import org.parlour.testkit.Fault;
import org.parlour.testkit.Report;

/** Builds a game's source again after each save, for a server that plays it. */
final class SourceWatcher implements GameProject {
    private static final int POLL_MILLIS = 150;

    private final CommonOptions common;
    private final Source source;
    private final Packer packer;
    private final Words words;
    private final BackgroundTraining training;
    private volatile Optional<Catalog> catalog = Optional.empty();
    private volatile Optional<Message> error = Optional.empty();
    private volatile Optional<ParlourServer> server = Optional.empty();

    SourceWatcher(CommonOptions common, Source source) {
        this.common = common;
        this.source = source;
        this.packer = new Packer(source, CommonOptions.home(), warning -> common.warn(List.of(warning)));
        this.training = new BackgroundTraining(common, source);
        this.words = common.words("parlour.serve");
    }

    /** Only a signal ends it. Its matches are not kept. */
    void serve(int port) throws InterruptedException, IOException {
        packer.requireBuildable();
        Logging.configure();
        Path folder = Files.createTempDirectory("parlour-dev");
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(folder), "parlour-stop"));
        String built = source.stamp();
        build(folder.resolve("0.jar"));
        ServerOptions options = new ServerOptions()
                .port(port)
                .database(folder.resolve("parlour.db").toString())
                .rateLimits(false)
                .language(common.language());
        ParlourServer started = ParlourServer.startPlaytest(options, this);
        server = Optional.of(started);
        System.out.println(words.say("serve.address", started.address()));
        for (int number = 1; ; Thread.sleep(POLL_MILLIS)) {
            String stamp = source.stamp();
            if (!stamp.equals(built)) {
                built = stamp;
                // The checks read the good build's jar, so a bad build goes to the other file.
                number += build(folder.resolve(number % 2 + ".jar")) ? 1 : 0;
            }
        }
    }

    /** There is no server if it could not start, as when its port is taken. */
    private void stop(Path folder) {
        server.ifPresent(ParlourServer::close);
        Stream.ofNullable(folder.toFile().listFiles()).flatMap(Stream::of).forEach(File::delete);
        folder.toFile().delete();
    }

    private boolean build(Path jar) {
        try {
            Catalog built = packer.pack(jar);
            if (built.games().isEmpty()) {
                throw words.refuse("serve.no-game");
            }
            catalog = Optional.of(built);
            error = Optional.empty();
        } catch (InputException e) {
            error = Optional.of(e);
            common.complain(common.cause(e), e);
        }
        return error.isEmpty();
    }

    @Override
    public Optional<Catalog> catalog() {
        return catalog;
    }

    @Override
    public Optional<Message> error() {
        return error;
    }

    @Override
    public List<Finding> check(Game game) {
        Report report = Checks.of(game).run();
        List<Finding> findings = new ArrayList<>(List.of(new Finding(report, Optional.empty())));
        for (Fault fault : report.faults()) {
            findings.add(new Finding(fault, fault.record()));
        }
        Bots bots = catalog.orElseThrow().bots();
        if (report.isSound()) {
            Stream.concat(
                            bots.warnings(game).stream(),
                            CheckCommand.checkBots(game, bots, Map.of(), common.words("parlour.authoring")).stream())
                    .forEach(advice -> findings.add(new Finding(advice, Optional.empty())));
        }
        return findings;
    }

    @Override
    public void train(boolean begin) {
        if (begin) {
            catalog.ifPresent(training::begin);
        } else {
            training.stop();
        }
    }

    @Override
    public boolean isTraining() {
        return training.isRunning();
    }

    @Override
    public List<Message> trainingLines() {
        return training.lines();
    }
}
