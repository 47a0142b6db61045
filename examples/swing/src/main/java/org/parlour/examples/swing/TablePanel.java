package org.parlour.examples.swing;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.GridLayout;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.WindowConstants;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Text;
import org.parlour.engine.Action;
import org.parlour.engine.Placing;
import org.parlour.engine.ProposalKind;
import org.parlour.engine.Refusal;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.Words;
import org.parlour.table.Participant;
import org.parlour.table.Snapshot;

/** Draws a snapshot: the boards, the rest of the scene, the log, and a button for all that can be done. */
final class TablePanel extends JPanel {
    private static final Folder TEXT = Folder.of(TablePanel.class, "parlour.swing");

    final JTextArea status = Widgets.text("", Font.BOLD, 16, Palette.CREAM);
    final JTextArea refusal = Widgets.text("", Font.BOLD, 13, Palette.GOLD);
    final JTextArea log = Widgets.text("", Font.PLAIN, 12, Palette.CREAM);
    final JTextField typed = new JTextField();
    final Column buttons = new Column();
    final JPanel scene = Widgets.panel(new BorderLayout(), List.of());

    private Words words = Words.engine();
    private Consumer<String> onEnter = line -> {};

    TablePanel() {
        super(new BorderLayout(16, 8));
        setBackground(Palette.BAIZE);
        setBorder(BorderFactory.createEmptyBorder(16, 16, 16, 16));
        setPreferredSize(new Dimension(1280, 720));
        typed.addActionListener(event -> {
            onEnter.accept(typed.getText());
            typed.selectAll();
        });
        JScrollPane history = new JScrollPane(log);
        history.setBorder(null);
        history.getViewport().setBackground(Palette.BAIZE.darker());
        JPanel side = Widgets.panel(
                new BorderLayout(0, 8),
                List.of(Widgets.panel(new GridLayout(2, 1, 0, 8), List.of(buttons.scrolling(), history))));
        side.add(typed, BorderLayout.SOUTH);
        side.setPreferredSize(new Dimension(280, 0));
        add(scene);
        add(status, BorderLayout.NORTH);
        add(refusal, BorderLayout.SOUTH);
        add(side, BorderLayout.EAST);
    }

    static TablePanel inWindow() {
        TablePanel panel = new TablePanel();
        JFrame frame = new JFrame("Parlour");
        frame.setContentPane(panel);
        frame.setDefaultCloseOperation(WindowConstants.EXIT_ON_CLOSE);
        frame.pack();
        frame.setLocationRelativeTo(null);
        frame.setVisible(true);
        return panel;
    }

    void draw(Snapshot seen, Controller controller) {
        words = seen.words().with(TEXT);
        onEnter = line -> controller.play(seen, line);
        Consumer<Move> play = move -> {
            if (!move.needsConfirmation() || confirms(move.label())) {
                controller.play(seen, move.text());
            }
        };
        status.setText(seen.game().name() + "  ·  " + words.say(headline(seen)));
        refusal.setText(seen.notice().map(words::say).orElse(""));
        log.setText(seen.log().stream().map(event -> words.say(event.text())).collect(Collectors.joining("\n")));
        typed.setEnabled(seen.decision().isPresent());
        List<JComponent> choices = new ArrayList<>();
        seen.patterns()
                .forEach(pattern ->
                        choices.add(Widgets.text(words.say("swing.type", pattern), Font.PLAIN, 13, Palette.CREAM)));
        seen.plainMoves()
                .forEach(move -> choices.add(Widgets.button(words.say(move.label()), () -> play.accept(move))));
        actions(seen)
                .forEach((label, action) ->
                        choices.add(actionButton(label, action, () -> controller.act(seen, action))));
        buttons.fill(choices);
        scene.removeAll();
        scene.add(new ScenePainter(seen, words, play).component());
        scene.revalidate();
        scene.repaint();
    }

    void drawRefusal(Optional<Refusal> refused) {
        refused.ifPresent(why -> refusal.setText(words.say(why.reason())));
    }

    private static Text headline(Snapshot seen) {
        List<String> winners = seen.outcome().stream()
                .filter(placing -> placing.result() == Outcome.Result.WIN)
                .map(Placing::player)
                .toList();
        return switch (seen.status()) {
            case WAITING -> Text.of("swing.waiting", seen.invitation().orElse(""));
            case OVER -> winners.isEmpty() ? Text.of("swing.over") : Text.of("swing.won", winners, winners.size());
            default -> seen.prompt();
        };
    }

    private static Map<Text, Action> actions(Snapshot seen) {
        Map<Text, Action> actions = new LinkedHashMap<>();
        seen.handOver().ifPresent(seat -> actions.put(Text.of("swing.uncover", seat), new Action.Cover(false)));
        seen.proposal()
                .filter(open -> seen.you().filter(open.waitingFor()::contains).isPresent())
                .ifPresent(open -> {
                    Text proposed = Text.of("swing." + open.kind().word(), open.player());
                    actions.put(Text.of("swing.accept", proposed), new Action.Answer(open.id(), true));
                    actions.put(Text.of("swing.refuse", proposed), new Action.Answer(open.id(), false));
                });
        for (Action offer : seen.offers()) {
            actions.put(
                    offer instanceof Action.Propose proposal
                            ? Text.of("swing." + proposal.kind().word(), Objects.toString(proposal.player(), ""))
                            : Text.of("swing.change"),
                    offer);
        }
        seen.draft()
                .ifPresent(
                        draft -> actions.put(Text.of("swing.take-back"), new Action.Propose(ProposalKind.TAKE_BACK)));
        seen.you()
                .map(seat -> seen.players().get(seat.index()).state())
                .filter(any -> seen.status() == Snapshot.Status.PLAYING)
                .ifPresent(state -> {
                    if (state == Participant.State.LEFT || state == Participant.State.REPLACED) {
                        actions.put(Text.of("swing.return"), new Action.Return());
                    } else if (state != Participant.State.RESIGNED) {
                        actions.put(Text.of("swing.resign"), new Action.Resign());
                    }
                });
        return actions;
    }

    private JButton actionButton(Text label, Action action, Runnable act) {
        boolean endsMatch = action instanceof Action.Resign || action.equals(new Action.Propose(ProposalKind.END));
        JButton button = Widgets.button(words.say(label), () -> {
            if (!endsMatch || confirms(label)) {
                act.run();
            }
        });
        button.setBackground(Palette.SAND);
        return button;
    }

    private boolean confirms(Text deed) {
        JTextArea question = Widgets.text(words.say("swing.sure", deed), Font.PLAIN, 14, Palette.INK);
        question.setColumns(24);
        return JOptionPane.showConfirmDialog(this, question, "Parlour", JOptionPane.YES_NO_OPTION)
                == JOptionPane.YES_OPTION;
    }
}
