package org.parlour.server.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.parlour.api.Outcome;
import org.parlour.engine.Placing;
import org.parlour.engine.ProposalKind;
import org.parlour.engine.Step;
import org.parlour.engine.Step.By;
import org.parlour.engine.coordinator.Admission;
import org.parlour.engine.coordinator.Entry;
import org.parlour.engine.coordinator.Occupant;
import org.parlour.engine.coordinator.Pace;
import org.parlour.engine.coordinator.Proposal;
import org.parlour.engine.coordinator.Suspension;
import org.parlour.engine.coordinator.Terms;

public class EntryJsonTest {
    private static final Occupant LEI = new Occupant("李", "mcts", "hash");

    /** What databases hold. A line may be added here, but never changed. */
    private static final Map<Entry, String> STORED = Map.ofEntries(
            Map.entry(
                    new Entry.Created(
                            new Terms("g", 2, Map.of("k", "v"), List.of("4")),
                            new Pace(30, 0, 0, true, -7),
                            Admission.NONE,
                            List.of(new Occupant(null, null, null)),
                            5),
                    "Created {'terms':{'game':'g','rules':2,'options':{'k':'v'},'chance':['4']},'pace':{'timer':30,'clock':0,'increment':0,'auto':true,'seed':-7},"
                            + "'admission':{'invitation':null,'lot':false,'awaited':[],'options':{},'language':'en'},'seats':[{'name':null,'bot':null,'tokenHash':null}],'digest':5}"),
            Map.entry(
                    new Entry.Seated(1, LEI),
                    "Seated {'seat':1,'occupant':{'name':'\\u674E','bot':'mcts','tokenHash':'hash'}}"),
            Map.entry(
                    new Entry.Played(new Step("Ann", "roll", List.of("6"), By.TIMEOUT), -1, 0),
                    "Played {'step':{'player':'Ann','move':'roll','chance':['6'],'by':'TIMEOUT'},'digest':-1}"),
            Map.entry(new Entry.Rewound(1, 3, 9), "Rewound {'seat':1,'steps':3,'digest':9}"),
            Map.entry(
                    new Entry.Rearranged(new Terms("g", 1, Map.of(), List.of()), List.of(), 2),
                    "Rearranged {'terms':{'game':'g','rules':1,'options':{},'chance':[]},'seats':[],'digest':2}"),
            Map.entry(new Entry.LotChosen(true), "LotChosen {'on':true}"),
            Map.entry(new Entry.PinSet(1, "hash"), "PinSet {'seat':1,'pinHash':'hash'}"),
            Map.entry(new Entry.PinLocked(1), "PinLocked {'seat':1}"),
            Map.entry(new Entry.TokensRevoked(1, "hash"), "TokensRevoked {'seat':1,'keptTokenHash':'hash'}"),
            Map.entry(
                    new Entry.TokenAdded(1, "hash", true), "TokenAdded {'seat':1,'tokenHash':'hash','recovered':true}"),
            Map.entry(new Entry.Arrived(1), "Arrived {'seat':1}"),
            Map.entry(new Entry.Left(1, "mcts", true), "Left {'seat':1,'bot':'mcts','byChoice':true}"),
            Map.entry(new Entry.Returned(1), "Returned {'seat':1}"),
            Map.entry(
                    new Entry.Proposed(new Proposal(ProposalKind.TAKE_BACK, 1, 2), false),
                    "Proposed {'proposal':{'kind':'TAKE_BACK','by':1,'player':2}}"),
            Map.entry(new Entry.Answered(1, true), "Answered {'seat':1,'accept':true}"),
            Map.entry(new Entry.ProposalClosed(), "ProposalClosed {}"),
            Map.entry(new Entry.Clocked(List.of(5L, 6L)), "Clocked {'millisLeft':[5,6]}"),
            Map.entry(new Entry.TimeGiven(0, 1, 15), "TimeGiven {'seat':0,'to':1,'seconds':15}"),
            Map.entry(new Entry.Said("Ann", "hi"), "Said {'player':'Ann','text':'hi'}"),
            Map.entry(new Entry.Requested("Ann", "Say 1"), "Requested {'player':'Ann','id':'Say 1'}"),
            Map.entry(new Entry.Covered(1, 0, 0), "Covered {'seat':1}"),
            Map.entry(new Entry.RematchOffered(1, "x"), "RematchOffered {'seat':1,'id':'x'}"),
            Map.entry(new Entry.TimerRestarted(2, 0), "TimerRestarted {'seat':2}"),
            Map.entry(
                    new Entry.Played(new Step("Ann", "go", List.of(), By.PLAYER), 3, 40),
                    "Played {'step':{'player':'Ann','move':'go','chance':[],'by':'PLAYER'},'digest':3,'used':40}"),
            Map.entry(
                    new Entry.Proposed(new Proposal(ProposalKind.END, 1, 1), true),
                    "Proposed {'proposal':{'kind':'END','by':1,'player':1},'closedByEntry':true}"),
            Map.entry(new Entry.Covered(1, 40, 0), "Covered {'seat':1,'used':40}"),
            Map.entry(new Entry.Covered(1, 40, 9), "Covered {'seat':1,'used':40,'held':9}"),
            Map.entry(new Entry.TimerRestarted(2, 40), "TimerRestarted {'seat':2,'used':40}"),
            Map.entry(new Entry.ProposalLapsed(), "ProposalLapsed {}"),
            Map.entry(new Entry.Reinvited("x"), "Reinvited {'invitation':'x'}"),
            Map.entry(new Entry.Swapped(1, 2), "Swapped {'seat':1,'other':2}"),
            Map.entry(
                    new Entry.SaidToTeam("Ann", "hi", List.of(0, 2)),
                    "SaidToTeam {'player':'Ann','text':'hi','seats':[0,2]}"),
            Map.entry(new Entry.Interrupted(1, 40), "Interrupted {'seat':1,'used':40}"),
            Map.entry(
                    new Entry.Withdrawn(1, 2, 3, List.of(9L)),
                    "Withdrawn {'seat':1,'asked':2,'index':3,'digests':[9]}"),
            Map.entry(new Entry.Missed(4), "Missed {'count':4}"),
            Map.entry(new Entry.Suspended(Suspension.STUCK), "Suspended {'reason':'STUCK'}"),
            Map.entry(new Entry.Resumed(), "Resumed {}"),
            Map.entry(
                    new Entry.Finished(List.of(new Placing("Ann", 1, Outcome.Result.WIN, 7))),
                    "Finished {'outcome':[{'player':'Ann','rank':1,'result':'WIN','score':7}]}"));

    /** The entry as it comes back from a database. */
    public static Entry storedAndRead(Entry entry) {
        return EntryJson.read(EntryJson.kind(entry), EntryJson.write(entry));
    }

    @Test
    void everyKindOfEntryKeepsItsStoredForm() {
        assertThat(STORED.keySet().stream().map(Object::getClass).distinct().toArray())
                .containsExactlyInAnyOrder((Object[]) Entry.class.getPermittedSubclasses());
        STORED.forEach((entry, stored) -> {
            String[] parts = stored.replace('\'', '"').split(" ", 2);
            assertThat(EntryJson.read(parts[0], parts[1])).isEqualTo(entry);
            assertThat(storedAndRead(entry)).isEqualTo(entry);
        });
    }
}
