/**
 * The contract between a game and the platform.
 *
 * <p>A {@link org.parlour.api.Game} starts a {@link org.parlour.api.State}. The state's {@link org.parlour.api.Phase}
 * says who must decide; the state lists their {@link org.parlour.api.Move moves} and plays one, taking chance from and
 * telling events to a {@link org.parlour.api.Context}. Players see a {@link org.parlour.api.View}, never the state.
 *
 * <p>Most games are easier to write as a {@link org.parlour.api.script.Script}, from which the platform makes the
 * state.
 */
package org.parlour.api;
