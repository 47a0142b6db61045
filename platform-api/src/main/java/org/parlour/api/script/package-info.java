/**
 * Rules written as a script, which the platform turns into a {@link org.parlour.api.State}. Start at {@link
 * org.parlour.api.script.Script}.
 */
package org.parlour.api.script;
