/** Skerries: ferry routes among isles that come out of the fog. */
package org.parlour.examples.skerries;
