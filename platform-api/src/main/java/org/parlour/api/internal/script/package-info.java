/** What the engine and the checks may ask of a script. It is no part of the API. */
package org.parlour.api.internal.script;
