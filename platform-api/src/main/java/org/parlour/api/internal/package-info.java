/** What the API shares with the engine alone. */
package org.parlour.api.internal;
