/** The match that {@code parlour dev} keeps beside the others, with powers that no other server has. */
package org.parlour.server.playtest;
