/** The ways in which a request is refused. */
package org.parlour.server.problem;
