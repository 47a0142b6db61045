/** Replacing a file in one step, and keeping one private. */
package org.parlour.table.files;
